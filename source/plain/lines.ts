import {decodeText, sniffUtf16} from '../system/encoding.js';

/** The longest line that is read, in bytes. */
const MAX_LINE_BYTES = 4096;

/** Stands in for a line that was too long to keep. */
export const TOO_LONG: unique symbol = Symbol('too long');

/** One line of input, without its ending. */
export type Line = string | typeof TOO_LONG;

const [LF, CR, DOS_END_OF_FILE] = [0x0a, 0x0d, 0x1a];

/**
 * Splits a byte stream into lines of text. Accepts any supported encoding and line ending, and buffers at most 4 KiB.
 */
export class LineReader {
	private readonly line = Buffer.alloc(MAX_LINE_BYTES);
	private length = 0;
	private afterReturn = false;
	/** The first bytes, until there are enough of them to tell the encoding. */
	private head: Uint8Array | undefined = new Uint8Array();
	private utf16: InstanceType<typeof TextDecoder> | undefined;

	/** The lines that this chunk completes. */
	push(chunk: Uint8Array): Line[] {
		if (!this.head) return this.split(this.utf16 ? Buffer.from(this.utf16.decode(chunk, {stream: true})) : chunk);
		const head = Buffer.concat([this.head, chunk]);
		// Detection needs two bytes, but Enter at a terminal sends only one and must be answered at once.
		if (head.length < 2 && head[0] !== LF) {
			this.head = head;
			return [];
		}
		const encoding = sniffUtf16(head);
		this.utf16 = encoding && new TextDecoder(encoding);
		this.head = undefined;
		return this.push(head);
	}

	/** The last line, if the input ended without a line end. */
	end(): Line[] {
		const lines = this.split(this.head ?? new Uint8Array());
		return this.length > 0 ? [...lines, this.take()] : lines;
	}

	private split(bytes: Uint8Array): Line[] {
		const lines: Line[] = [];
		for (const byte of bytes) {
			if (byte === CR || (byte === LF && !this.afterReturn)) lines.push(this.take());
			else if (byte !== LF && byte !== DOS_END_OF_FILE) {
				if (this.length < MAX_LINE_BYTES) this.line[this.length] = byte;
				this.length++;
			}
			this.afterReturn = byte === CR;
		}
		return lines;
	}

	private take(): Line {
		const line = this.length > MAX_LINE_BYTES ? TOO_LONG : decodeText(this.line.subarray(0, this.length));
		this.length = 0;
		return line;
	}
}
