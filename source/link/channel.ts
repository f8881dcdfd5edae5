import type {Socket} from './network.js';

/** The longest message, in bytes. */
const MAX_LINE = 4096;

/** The most bytes to buffer for a peer that is not reading. */
const MAX_UNSENT = 256 * 1024;

/** The interval between keep-alive pings, and the silence after which the peer counts as gone, in milliseconds. */
export const [PING_MS, SILENCE_MS] = [5000, 20_000];

const LINE_END = 0x0a;

/** Stands in for a line that is too long or is not JSON. */
export const UNREADABLE: unique symbol = Symbol('unreadable');

/** Newline-delimited JSON over a socket. The handshake sets the callbacks first, and the session then replaces them. */
export class Channel {
	onMessage: (message: unknown) => void = () => {};
	/** Called once, unless this side closed the channel. `cause` is the system's code for an error. */
	onLost: (cause?: string) => void = () => {};
	private isOpen = true;
	private unread: Buffer = Buffer.alloc(0);
	private isKeptAlive = false;
	private deadline: NodeJS.Timeout;
	private pings: NodeJS.Timeout | undefined;

	/** The connection times out after `limitMs`, even if data arrives, unless `keepAlive` is called first. */
	constructor(
		private readonly socket: Socket,
		limitMs: number,
	) {
		this.deadline = setTimeout(() => this.lose('ETIMEDOUT'), limitMs);
		socket.on('data', bytes => this.receive(bytes));
		socket.on('error', error => this.lose(error.code));
		socket.on('close', () => this.lose());
	}

	send(message: object): void {
		this.write(`${JSON.stringify(message)}\n`);
	}

	/** Starts sending pings, and from now on times out only if the peer goes silent. */
	keepAlive(): void {
		this.isKeptAlive = true;
		this.renewDeadline();
		this.pings = setInterval(() => this.write('\n'), PING_MS);
	}

	/** Closes the channel after flushing any pending writes. */
	close(): void {
		if (!this.isOpen) return;
		this.isOpen = false;
		clearTimeout(this.deadline);
		clearInterval(this.pings);
		if (this.socket.writableLength === 0) this.socket.destroy();
		else this.socket.end();
	}

	private write(text: string): void {
		if (this.isOpen) this.socket.write(text);
		if (this.socket.writableLength > MAX_UNSENT) this.lose();
	}

	private lose(cause?: string): void {
		if (!this.isOpen) return;
		this.close();
		this.socket.destroy();
		this.onLost(cause);
	}

	private renewDeadline(): void {
		clearTimeout(this.deadline);
		this.deadline = setTimeout(() => this.lose('ETIMEDOUT'), SILENCE_MS);
	}

	private receive(bytes: Buffer): void {
		if (!this.isOpen) return;
		if (this.isKeptAlive) this.renewDeadline();
		let rest = Buffer.concat([this.unread, bytes]);
		for (let end = rest.indexOf(LINE_END); end !== -1 && this.isOpen; end = rest.indexOf(LINE_END)) {
			if (end > 0) this.onMessage(end > MAX_LINE ? UNREADABLE : parse(rest.toString('utf8', 0, end)));
			rest = rest.subarray(end + 1);
		}
		this.unread = rest;
		if (rest.length <= MAX_LINE || !this.isOpen) return;
		this.onMessage(UNREADABLE);
		this.lose();
	}
}

function parse(line: string): unknown {
	try {
		return JSON.parse(line);
	} catch {
		return UNREADABLE;
	}
}
