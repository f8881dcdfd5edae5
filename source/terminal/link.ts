/** Asks the terminal for its status. The answer proves that everything sent before it has arrived. */
const PROBE = '\x1b[5n';

/** The bytes that may be sent on trust: about one full screen. */
const WINDOW = 2048;

/** How long to wait for an answer, in milliseconds, from a terminal that has given one and one that has not. */
const PATIENCE = {proven: 3000, unproven: 300};

/** The part of a writable stream that a link uses. */
export type Outlet = {write(bytes: string, done: () => void): unknown};

/**
 * Paces output to the speed of the line, so that a caller can skip frames instead of queueing them.
 * Waiting for writes to finish is not enough: sshd accepts megabytes that the network has yet to carry.
 */
export class Link {
	private writing = 0;
	private sinceProbe = 0;
	private probedAt: number | undefined;
	private isProven = false;
	private waiter: (() => void) | undefined;
	private timer: NodeJS.Timeout | undefined;

	constructor(private readonly outlet: Outlet) {}

	/** Sends the bytes in one write. */
	send(bytes: string): void {
		this.sinceProbe += Buffer.byteLength(bytes);
		const shouldProbe = this.sinceProbe >= WINDOW && this.probedAt === undefined;
		if (shouldProbe) {
			this.sinceProbe = 0;
			this.probedAt = Date.now();
		}
		this.writing++;
		this.outlet.write(shouldProbe ? bytes + PROBE : bytes, () => {
			this.writing--;
			this.wake();
		});
	}

	/** Call when the terminal answers the probe. */
	answered(): void {
		this.probedAt = undefined;
		this.isProven = true;
		this.wake();
	}

	/** Calls back, at once if it can, when the line has room for a frame. It replaces any earlier callback. */
	whenReady(callback: () => void): void {
		this.wait(() => this.isProven && this.sinceProbe >= WINDOW, callback);
	}

	/** Calls back when no answer is on its way, which would otherwise appear at the shell's prompt. */
	whenQuiet(callback: () => void): void {
		this.wait(() => true, callback);
	}

	private wait(needsAnswer: () => boolean, callback: () => void): void {
		this.waiter = () => {
			if (this.writing > 0) return;
			if (this.probedAt !== undefined && needsAnswer()) {
				const remaining = this.probedAt + PATIENCE[this.isProven ? 'proven' : 'unproven'] - Date.now();
				if (remaining > 0) {
					this.timer = setTimeout(() => this.wake(), remaining);
					return;
				}
				// The answer is lost or very late. One more frame goes out, and asks again.
				this.probedAt = undefined;
			}
			this.waiter = undefined;
			callback();
		};
		this.wake();
	}

	private wake(): void {
		clearTimeout(this.timer);
		this.waiter?.();
	}
}
