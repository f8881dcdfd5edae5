import type {Socket} from './network.js';

/** The longest message, in bytes. */
const MAX_LINE = 4096;

/** The most that may wait for a peer who does not read, in bytes. */
const MAX_UNSENT = 256 * 1024;

/** How often an empty line shows that this side is alive, and how long the other may be silent, in milliseconds. */
export const [PING_MS, SILENCE_MS] = [5000, 20_000];

const LINE_END = 0x0a;

/** Stands in for a line that is too long or is not JSON. */
const MALFORMED: unique symbol = Symbol('garbage');

/** JSON messages over a socket, one a line. Its owner changes as a connection goes from greeting to play. */
export class Channel {
	onMessage: (message: unknown) => void = () => {};
	/** Called once, unless this side closed the channel. `cause` is the system's code for an error. */
	onLost: (cause?: string) => void = () => {};
	private isOpen = true;
	private unread: Buffer = Buffer.alloc(0);
	private isKeptAlive = false;
	private deadline: NodeJS.Timeout;
	private pings: NodeJS.Timeout | undefined;

	/** Until `keepAlive`, the channel is lost after `limitMs`, whatever arrives. */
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

	/** From now on the channel lasts for as long as the other side is heard from. */
	keepAlive(): void {
		this.isKeptAlive = true;
		this.renewDeadline();
		this.pings = setInterval(() => this.write('\n'), PING_MS);
	}

	/** Closes the channel, once what has been sent has left. */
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
			if (end > 0) this.onMessage(end > MAX_LINE ? MALFORMED : parse(rest.toString('utf8', 0, end)));
			rest = rest.subarray(end + 1);
		}
		this.unread = rest;
		if (rest.length <= MAX_LINE || !this.isOpen) return;
		this.onMessage(MALFORMED);
		this.lose();
	}
}

function parse(line: string): unknown {
	try {
		return JSON.parse(line);
	} catch {
		return MALFORMED;
	}
}
