/** Windows tools save UTF-16, mostly with a byte-order mark. Without one, the first character's zero byte tells. */
export function sniffUtf16([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
	if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
	return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : undefined;
}

const utf8 = new TextDecoder('utf-8', {fatal: true});

/** Windows-1252's bytes 0x80 to 0x9F, which the `TextDecoder` of some Node releases reads as control codes. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Bytes as UTF-8, without a byte-order mark; or, if they are not UTF-8, as Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
	try {
		return utf8.decode(bytes);
	} catch {
		return Array.from(bytes, byte => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
	}
}
