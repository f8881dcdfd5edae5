/** Asks the terminal for its status. The answer proves that everything sent before it has arrived. */
const PROBE = '\x1b[5n';

/** How many bytes may be sent between probes: about one full screen. */
const WINDOW_BYTES = 2048;

/** How long to wait for an answer, in milliseconds. */
const TIMEOUT_MS = 3000;

/** The part of a writable stream that a pacer uses. */
export type Output = {write(bytes: string, done: () => void): unknown};

/**
 * Flow control: tells the caller when the connection has room, so that it can skip frames instead of queueing them.
 * Waiting for writes to finish is not enough, because sshd buffers megabytes.
 */
export class Pacer {
	private writing = 0;
	private sinceProbe = 0;
	/** When the pending probe was sent; undefined once it is answered or abandoned. */
	private probedAt: number | undefined;
	/** Includes probes that timed out, whose answers may still arrive. */
	private unanswered = 0;
	private hasAnswered = false;
	private waiter: (() => void) | undefined;
	private timer: NodeJS.Timeout | undefined;

	/** With `canQuery` false, the pacer sends no probes and waits only for its writes. */
	constructor(
		private readonly output: Output,
		private readonly canQuery = true,
	) {}

	send(bytes: string): void {
		this.sinceProbe += Buffer.byteLength(bytes);
		if (this.sinceProbe >= WINDOW_BYTES && this.probedAt === undefined) this.sendProbed(bytes);
		else this.write(bytes);
	}

	/** Sends the bytes and a probe, so that `whenQuiet` waits until the terminal has processed them. */
	sendProbed(bytes: string): void {
		const isSilent = !this.hasAnswered && this.probedAt !== undefined && Date.now() >= this.probedAt + TIMEOUT_MS;
		const shouldProbe = this.canQuery && !isSilent;
		if (shouldProbe) {
			this.sinceProbe = 0;
			this.probedAt ??= Date.now();
			this.unanswered++;
		}
		this.write(shouldProbe ? bytes + PROBE : bytes);
	}

	answered(): void {
		this.probedAt = undefined;
		this.unanswered = Math.max(0, this.unanswered - 1);
		this.hasAnswered = true;
		this.wake();
	}

	/** Calls back as soon as the connection has room for a frame. Replaces any earlier callback. */
	whenReady(callback: () => void): void {
		const isBehind = (): boolean => this.hasAnswered && this.sinceProbe >= WINDOW_BYTES;
		this.wait(
			() => (this.probedAt !== undefined && isBehind() ? this.probedAt + TIMEOUT_MS : 0),
			() => {
				// The probe timed out. Allow one more frame, which sends a new probe.
				if (isBehind()) this.probedAt = undefined;
				callback();
			},
		);
	}

	/** Calls back once no probe's answer is pending. One that arrived after exit would appear at the shell prompt. */
	whenQuiet(callback: () => void): void {
		const now = Date.now();
		// A terminal that has answered before gets the full timeout, as the connection may have just recovered.
		const since = (): number => (this.hasAnswered ? now : (this.probedAt ?? now));
		this.wait(
			() => (this.unanswered > 0 ? since() + TIMEOUT_MS : 0),
			() => {
				this.unanswered = 0;
				callback();
			},
		);
	}

	private write(bytes: string): void {
		this.writing++;
		this.output.write(bytes, () => {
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
