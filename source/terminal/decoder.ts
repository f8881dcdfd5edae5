import type {Key} from './key.js';
import {CONTROL_KEYS, mouseKey, sequenceKey} from './sequences.js';

const [NUL, CTRL_C, BELL, LF, CR, ESC, STRING_END] = [0x00, 0x03, 0x07, 0x0a, 0x0d, 0x1b, 0x9c];
const PASTE_END = Buffer.from('\x1b[201~');
const MAX_SEQUENCE = 32;
const MAX_PASTE = 1024;

/** How long to wait for the rest of a sequence, in milliseconds. A slow connection can stall mid-sequence. */
const TIMEOUT_MS = {escape: 100, sequence: 1000, paste: 5000};

/** The characters that, after ESC, begin a string: OSC, DCS, APC, PM and SOS. */
const STRING_STARTS = ']P_^X';

/** A parser that receives one byte from each `yield`. */
type Reader<Result = void> = Generator<void, Result, number>;

/**
 * Turns a terminal's bytes into keys. The result does not depend on how the bytes are cut into chunks,
 * and a sequence is either understood or dropped whole.
 */
export class Decoder {
	private readonly keys: Key[] = [];
	private waitingFor: keyof typeof TIMEOUT_MS | undefined;
	/** A byte that was read too early and pushed back. */
	private unread: number | undefined;
	private reader = this.start();

	/** The keys that these bytes complete. */
	push(bytes: Uint8Array): Key[] {
		for (const byte of bytes) {
			// Ctrl-C must get through even a broken sequence. In a paste it is only text.
			if (byte === CTRL_C && this.waitingFor !== 'paste') this.reader = this.start();
			this.reader.next(byte);
		}
		return this.keys.splice(0);
	}

	/** How long to wait for more bytes before calling `expire`; undefined unless a sequence is incomplete. */
	get timeoutMs(): number | undefined {
		return this.waitingFor && TIMEOUT_MS[this.waitingFor];
	}

	/** Abandons an incomplete sequence. A lone ESC becomes the Escape key; anything else is dropped. */
	expire(): Key[] {
		const keys: Key[] = this.waitingFor === 'escape' ? [{name: 'escape'}] : [];
		this.reader = this.start();
		return keys;
	}

	private start(): Reader {
		this.unread = undefined;
		const reader = this.readKeys();
		reader.next();
		return reader;
	}

	private *next(): Reader<number> {
		const byte = this.unread ?? (yield);
		this.unread = undefined;
		return byte;
	}

	private emit(key: Key | undefined): void {
		if (key) this.keys.push(key);
	}

	private *readKeys(): Reader {
		let previous: number | undefined;
		for (;;) {
			this.waitingFor = undefined;
			const code = yield* this.readCharacter();
			const name = code === undefined ? undefined : CONTROL_KEYS.get(code);
			const endsReturn = previous === CR && (code === LF || code === NUL);
			previous = code;
			if (code === undefined || endsReturn) continue;
			if (name) this.emit({name});
			else if (code === ESC) yield* this.readEscape();
			else if (code >= 0x80 && code < 0xa0) yield* this.readIntroduced(String.fromCharCode(code - 0x40));
			else if (code >= 0x20) this.emit({name: 'text', text: String.fromCodePoint(code)});
		}
	}

	/** One UTF-8 character, or an 8-bit control; undefined for broken UTF-8. */
	private *readCharacter(): Reader<number | undefined> {
		const bytes = [yield* this.next()];
		const [lead = 0] = bytes;
		if (lead < 0xa0) return lead;
		if (lead < 0xc2 || lead > 0xf4) return undefined;
		this.waitingFor = 'sequence';
		while (bytes.length < (lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4)) {
			const byte = yield* this.next();
			if ((byte & 0xc0) !== 0x80) {
				this.unread = byte;
				return undefined;
			}
			bytes.push(byte);
		}
		const code = Buffer.from(bytes).toString().codePointAt(0);
		return code === 0xfffd ? undefined : code;
	}

	private *readEscape(): Reader {
		this.waitingFor = 'escape';
		let code = yield* this.readCharacter();
		// Some terminals send Alt-Up as ESC ESC [ A. Reading that as Escape and Up is harmless; losing an Escape is not.
		for (; code === ESC; code = yield* this.readCharacter()) this.emit({name: 'escape'});
		// Alt-Enter is Enter.
		if (code === CR || code === LF) this.unread = code;
		else yield* this.readIntroduced(String.fromCodePoint(code ?? NUL));
	}

	/** Reads the rest of an escape sequence. An unknown introducer was Alt plus a key, and is dropped. */
	private *readIntroduced(introducer: string): Reader {
		this.waitingFor = 'sequence';
		if (STRING_STARTS.includes(introducer)) return yield* this.skipString();
		if (introducer !== '[' && introducer !== 'O') return;
		const sequence = yield* this.readParameters(introducer);
		if (sequence === '[200~') return yield* this.readPaste();
		if (sequence === '[M') {
			return this.emit(mouseKey((yield* this.next()) - 32, (yield* this.next()) - 32, (yield* this.next()) - 32));
		}
		// The Linux console's F1 to F5 are ESC [ [ and a letter.
		if (sequence === '[[') yield* this.readParameters('');
		else this.emit(sequenceKey(sequence));
	}

	/** Reads up to the final byte. Returns '' if the sequence is interrupted or too long. */
	private *readParameters(introducer: string): Reader<string> {
		let sequence = introducer;
		for (;;) {
			const byte = yield* this.next();
			if (byte === ESC) {
				this.unread = byte;
				return '';
			}
			if (byte < 0x20 || byte > 0x7e) return '';
			if (sequence.length <= MAX_SEQUENCE) sequence += String.fromCharCode(byte);
			// rxvt ends its shifted keys with `$`, which elsewhere comes before the final byte.
			if (byte >= 0x40 || /^\[\d+\$$/.test(sequence)) return sequence.length > MAX_SEQUENCE ? '' : sequence;
		}
	}

	private *skipString(): Reader {
		for (;;) {
			const code = yield* this.readCharacter();
			// Any ESC ends the string. The terminator ESC \ is then dropped as an unknown introducer.
			if (code === ESC) {
				const byte = yield* this.next();
				if (byte !== ESC) return yield* this.readIntroduced(String.fromCharCode(byte));
				this.unread = byte;
			}
			// Control strings never contain CR, so a CR means that the user pressed Alt plus a key and kept typing.
			if (code === ESC || code === BELL || code === STRING_END || code === CR) return;
		}
	}

	private *readPaste(): Reader {
		this.waitingFor = 'paste';
		const kept: number[] = [];
		let length = 0;
		for (let matched = 0; matched < PASTE_END.length; length++) {
			const byte = yield* this.next();
			matched = byte === PASTE_END[matched] ? matched + 1 : Number(byte === ESC);
			if (length < MAX_PASTE) kept.push(byte);
		}
		this.emit({name: 'paste', text: Buffer.from(kept.slice(0, length - PASTE_END.length)).toString()});
	}
}
