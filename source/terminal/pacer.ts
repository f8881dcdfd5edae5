/** Asks the terminal for its status. The answer proves that everything sent before it has arrived. */
const PROBE = '\x1b[5n';

/** The bytes that may be sent on trust: about one full screen. */
const WINDOW = 2048;

/** How long to wait for an answer, in milliseconds. */
const PATIENCE = 3000;

/** The part of a writable stream that a pacer uses. */
export type Outlet = {write(bytes: string, done: () => void): unknown};

/**
 * Paces output to the speed of the line, so that a caller can skip frames instead of queueing them.
 * Waiting for writes to finish is not enough: sshd accepts megabytes that the network has yet to carry.
 */
export class Pacer {
	private writing = 0;
	private sinceProbe = 0;
	/** When the probe that paces frames was sent, until it is answered or given up on. */
	private probedAt: number | undefined;
	/** Probes that were given up on count too, since their answers may only be late. */
	private unanswered = 0;
	private isProven = false;
	private waiter: (() => void) | undefined;
	private timer: NodeJS.Timeout | undefined;

	/** A pacer that may not ask is paced by its writes alone. */
	constructor(
		private readonly outlet: Outlet,
		private readonly mayAsk = true,
	) {}

	/** Sends the bytes in one write. */
	send(bytes: string): void {
		this.sinceProbe += Buffer.byteLength(bytes);
		if (this.sinceProbe >= WINDOW && this.probedAt === undefined) this.sendProbed(bytes);
		else this.write(bytes);
	}

	/** Sends the bytes, and has `whenQuiet` wait for whatever the terminal sent before it had read them. */
	sendProbed(bytes: string): void {
		const isSilent = !this.isProven && this.probedAt !== undefined && Date.now() >= this.probedAt + PATIENCE;
		const isAsking = this.mayAsk && !isSilent;
		if (isAsking) {
			this.sinceProbe = 0;
			this.probedAt ??= Date.now();
			this.unanswered++;
		}
		this.write(isAsking ? bytes + PROBE : bytes);
	}

	/** Call when the terminal answers a probe. */
	answered(): void {
		this.probedAt = undefined;
		this.unanswered = Math.max(0, this.unanswered - 1);
		this.isProven = true;
		this.wake();
	}

	/** Calls back, at once if it can, when the line has room for a frame. It replaces any earlier callback. */
	whenReady(callback: () => void): void {
		const isBehind = (): boolean => this.isProven && this.sinceProbe >= WINDOW;
		this.wait(
			() => (this.probedAt !== undefined && isBehind() ? this.probedAt + PATIENCE : 0),
			() => {
				// The answer is lost or very late. One more frame goes out, and asks again.
				if (isBehind()) this.probedAt = undefined;
				callback();
			},
		);
	}

	/** Calls back when no answer is on its way, which would otherwise appear at the shell's prompt. */
	whenQuiet(callback: () => void): void {
		const now = Date.now();
		// A terminal that has answered before gets the whole wait, as the line may only just have recovered.
		const since = (): number => (this.isProven ? now : (this.probedAt ?? now));
		this.wait(
			() => (this.unanswered > 0 ? since() + PATIENCE : 0),
			() => {
				this.unanswered = 0;
				callback();
			},
		);
	}

	private write(bytes: string): void {
		this.writing++;
		this.outlet.write(bytes, () => {
			this.writing--;
			this.wake();
		});
	}

	private wait(until: () => number, callback: () => void): void {
		this.waiter = () => {
			if (this.writing > 0) return;
			const remaining = until() - Date.now();
			if (remaining > 0) {
				this.timer = setTimeout(() => this.wake(), remaining);
				return;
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
