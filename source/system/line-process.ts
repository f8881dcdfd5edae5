import type {Subprocess} from './subprocess.js';

/** Why a program gave no line. */
export class NoAnswer extends Error {
	constructor(readonly reason: 'ended' | 'timeout' | 'flood') {
		super(reason);
	}
}

/** The most output that may wait unread, in characters. */
const MAX_UNREAD = 1 << 16;

/** A program that is asked questions, and answers each with a line. */
export class LineProcess {
	/** How it ended, once it has. */
	status: number | string | undefined;
	/** What it has printed that has not been taken as an answer. */
	unread = '';
	private waiting: {resolve(line: string): void; reject(error: NoAnswer): void} | undefined;
	private timer: NodeJS.Timeout | undefined;
	private timerMs = 0;

	constructor(readonly subprocess: Subprocess) {
		this.subprocess.stdout.on('data', text => {
			this.unread += text;
			if (this.unread.length > MAX_UNREAD) this.subprocess.stop();
			this.settle();
		});
		void this.subprocess.ended.then(status => {
			this.status = status;
			this.settle();
		});
	}

	/** Sends the text, and gives the next line that is not blank. A limit of 0 waits for ever. */
	ask(text: string, limitMs: number): Promise<string> {
		this.subprocess.write(text);
		// Restarting one timer is much quicker than making a new one for each question.
		if (limitMs === this.timerMs) this.timer?.refresh();
		else {
			clearTimeout(this.timer);
			this.timerMs = limitMs;
			// If this program was the one held up, the answer is read before the `setImmediate`.
			const expire = (asked: unknown): unknown =>
				setImmediate(() => asked === this.waiting && this.waiting?.reject(new NoAnswer('timeout')));
			this.timer = limitMs > 0 ? setTimeout(() => expire(this.waiting), limitMs) : undefined;
		}
		return new Promise((resolve, reject) => {
			this.waiting = {resolve, reject};
			this.settle();
		});
	}

	stop(): void {
		clearTimeout(this.timer);
		this.subprocess.stop();
	}

	private settle(): void {
		const {waiting} = this;
		if (!waiting) return;
		this.unread = this.unread.trimStart();
		const end = this.unread.indexOf('\n');
		if (this.unread.length > MAX_UNREAD) waiting.reject(new NoAnswer('flood'));
		else if (end >= 0) waiting.resolve(this.unread.slice(0, end).trimEnd());
		else if (this.status !== undefined) waiting.reject(new NoAnswer('ended'));
		else return;
		this.unread = this.unread.slice(end + 1);
		this.waiting = undefined;
	}
}
