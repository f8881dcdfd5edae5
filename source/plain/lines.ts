import {isAscii} from 'node:buffer';

/** The longest line that is read, in bytes of UTF-8. */
const MAX_LINE_BYTES = 4096;

/** Stands in for a line that was too long to keep. */
export const TOO_LONG: unique symbol = Symbol('too long');

/** One line of input, without its ending. */
export type Line = string | typeof TOO_LONG;

const DOS_END_OF_FILE = '\x1a';

function limitLength(line: string): Line {
	return Buffer.byteLength(line) > MAX_LINE_BYTES ? TOO_LONG : line;
}

/** Yields the lines that each chunk completes. The input is UTF-8, unless a byte-order mark says UTF-16. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<Line[]> {
	let decoder: InstanceType<typeof TextDecoder> | undefined;
	let unfinished = '';
	let afterReturn = false;
	for await (const chunk of input) {
		// ASCII has no mark, which spares most runs the loading of the library.
		decoder ??= isAscii(chunk) ? new TextDecoder() : (await import('../system/encoding.js')).createDecoder(chunk);
		const text = decoder.decode(chunk, {stream: true}).replaceAll(DOS_END_OF_FILE, '');
		// A CRLF may be cut between two chunks.
		const lines = (unfinished + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
		if (text) afterReturn = text.endsWith('\r');
		unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_BYTES + 1);
		yield lines.map(limitLength);
	}
	if (unfinished) yield [limitLength(unfinished)];
}
