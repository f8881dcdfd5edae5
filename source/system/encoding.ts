// No library does this job cheaply enough. chardet takes UTF-16 without a byte-order mark for Latin-1, and jschardet
// reads every case but adds 1.1 MB and over 100 ms to each start.

/** Detects UTF-16 from its byte-order mark or, if there is none, from the zero byte in an ASCII first character. */
export function sniffUtf16([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
	if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
	return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : undefined;
}

const utf8 = new TextDecoder('utf-8', {fatal: true});

/** Windows-1252's characters for bytes 0x80 to 0x9F. In some Node releases, `TextDecoder` gets these wrong. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Decodes UTF-16 or UTF-8, dropping any byte-order mark. Bytes that are neither are decoded as Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
	const utf16 = sniffUtf16(bytes);
	if (utf16) return new TextDecoder(utf16).decode(bytes);
	try {
		return utf8.decode(bytes);
	} catch {
		return Array.from(bytes, byte => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
	}
}
