import type {Capabilities} from './capabilities.js';
import {Decoder} from './decoder.js';
import {Display, type Size} from './display.js';
import {exitBySignal, hasSignals} from './exit.js';
import type {Key} from './key.js';
import {enterModes, leaveModes, mouseMode} from './modes.js';
import {Pacer} from './pacer.js';
import {CLEAR} from './painter.js';
import {WIDTH_QUERY} from './sequences.js';

export {MIN_SIZE, type Size} from './display.js';

export type Closing =
	| {readonly reason: 'quit' | 'interrupt'}
	| {readonly reason: 'signal'; readonly signal: NodeJS.Signals}
	| {readonly reason: 'error'; readonly error: unknown};

/** How long a stalled connection may delay the exit, in milliseconds. */
const CLOSE_TIMEOUT_MS = 5000;

/** How long to wait after resuming for a signal sent along with SIGCONT, as by `kill %1`, in milliseconds. */
const RESUME_DELAY_MS = 20;

/** An extra wait for pending input before an incomplete sequence is dropped, in milliseconds. */
const GRACE_MS = 5;

/** Windows consoles are never queried: they are local, and Wine's turns the replies into stray keys. */
const CAN_QUERY = process.platform !== 'win32';

/** Owns the real terminal while the full screen is up: its keys, modes, signals and painting. */
export class Terminal {
	/** Resolves once the terminal has been restored. */
	readonly closed: Promise<Closing>;
	/** Called as the full screen is left, for good or for a suspension, and as it is entered again. */
	onAway: (isAway: boolean) => void = () => {};
	private settle: (closing: Closing) => void = () => {};
	private state: 'open' | 'suspended' | 'closing' = 'open';
	/** Set when restoring the terminal starts, and resolved when it ends. */
	private leaving: Promise<void> | undefined;
	private frame: string | undefined;
	private display: Display;
	private keyTimer: NodeJS.Timeout | undefined;
	private readonly decoder = new Decoder();
	private readonly pacer = new Pacer(process.stdout, CAN_QUERY);

	/** Enters full-screen mode. `onKey` gets each key at once; `onResize` must show a frame of the given size. */
	constructor(
		private current: Capabilities,
		private readonly onKey: (key: Key) => void,
		private readonly onResize: (size: Size) => void,
	) {
		this.closed = new Promise(resolve => {
			this.settle = resolve;
		});
		this.display = new Display(process.stdout, current);
		this.listen();
		enterModes(current.mouse);
		// Probing now shows whether the terminal answers at all, so that quitting need not wait to find out.
		this.pacer.sendProbed(CAN_QUERY && current.unicode ? WIDTH_QUERY + CLEAR : '');
	}

	/** The features in use. If the terminal draws symbols too wide, `unicode` turns off and `onResize` is called. */
	get capabilities(): Capabilities {
		return this.current;
	}

	get size(): Size {
		return this.display.size;
	}

	/** Paints the frame, unless a newer one arrives before the connection has room. */
	show(frame: string): void {
		this.frame = frame;
		// A panel that measures itself draws twice in one go. Only the last frame is worth sending.
		queueMicrotask(() => this.frame === frame && this.paint());
	}

	setMouse(isOn: boolean): void {
		// While closing or suspended, keep the setting so that `leaveModes` undoes the mode that was really set.
		if (this.state !== 'open' || isOn === this.current.mouse) return;
		this.current = {...this.current, mouse: isOn};
		this.send(mouseMode(isOn));
	}

	ring(): void {
		this.send('\x07');
	}

	/** Copies text to the clipboard with OSC 52. A terminal without support silently ignores it. */
	copy(text: string): void {
		this.send(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
	}

	/** Restores the terminal. Later keys are ignored. */
	close(closing: Closing): void {
		if (this.state === 'closing') return;
		this.state = 'closing';
		setTimeout(() => exitBySignal(closing.reason === 'signal' ? closing.signal : 'SIGHUP'), CLOSE_TIMEOUT_MS).unref();
		void this.leave().then(() => this.settle(closing));
	}

	private send(bytes: string): void {
		if (this.state === 'open' && bytes !== '') this.pacer.send(bytes);
	}

	private paint(): void {
		if (this.state === 'open') this.pacer.whenReady(() => this.send(this.display.paint(this.frame)));
	}

	private leave(): Promise<void> {
		this.onAway(true);
		this.leaving ??= new Promise(done => {
			// Turn the mouse off first and wait, or a late report (the release of the quitting click) reaches the shell.
			if (this.current.mouse) this.pacer.sendProbed(mouseMode(false));
			this.pacer.whenQuiet(() => leaveModes(this.current.mouse, done));
		});
		return this.leaving;
	}

	private listen(): void {
		const hangUp = (): void => {
			this.onAway(true);
			exitBySignal('SIGHUP');
		};
		process.stdin.on('data', (bytes: Buffer) => this.receive(this.decoder.push(bytes)));
		process.stdin.on('end', hangUp).on('error', hangUp);
		process.stdout.on('resize', () => this.redraw()).on('error', hangUp);
		process.on('SIGHUP', () => leaveModes(this.current.mouse, hangUp));
		for (const signal of ['SIGINT', 'SIGBREAK'] as const) process.on(signal, () => this.close({reason: 'interrupt'}));
		for (const signal of ['SIGTERM', 'SIGQUIT'] as const)
			process.on(signal, () => this.close({reason: 'signal', signal}));
		process.on('SIGTSTP', this.suspend).on('SIGCONT', () => this.state === 'open' && this.reopen());
		// With a listener, an oversized write just fails. Without one, Ink's exit hook would kill the process.
		process.on('SIGXFSZ', () => {});
		process.on('uncaughtException', error => this.close({reason: 'error', error}));
	}

	private receive(keys: readonly Key[]): void {
		clearTimeout(this.keyTimer);
		const {timeoutMs} = this.decoder;
		// Node runs timers before it reads input, so wait once more: the rest of the sequence may already be queued.
		const expireSoon = (): void => {
			this.keyTimer = setTimeout(() => this.receive(this.decoder.expire()), GRACE_MS);
		};
		if (timeoutMs) this.keyTimer = setTimeout(expireSoon, timeoutMs);
		for (const key of keys) {
			if (key.name === 'status') this.pacer.answered();
			else if (key.name === 'too-wide') this.fallBackToAscii();
			else if (key.name === 'ctrl-c') this.close({reason: 'interrupt'});
			else if (this.state === 'open') this.press(key);
		}
	}

	private press(key: Key): void {
		if (key.name === 'ctrl-z') this.suspend();
		else if (key.name === 'ctrl-l') this.redraw();
		else if (!this.display.isTooSmall) this.onKey(key);
		else if (key.name === 'text' && key.text.toLowerCase() === 'q') this.close({reason: 'quit'});
	}

	private fallBackToAscii(): void {
		this.current = {...this.current, unicode: false};
		this.redraw();
	}

	private redraw(): void {
		if (this.state !== 'open') return;
		const before = this.size;
		this.display = new Display(process.stdout, this.current);
		if (this.size.columns !== before.columns || this.size.rows !== before.rows) this.frame = undefined;
		this.onResize(this.size);
		this.paint();
	}

	private readonly suspend = (): void => {
		if (this.state !== 'open' || !hasSignals(process.platform)) return;
		this.state = 'suspended';
		void this.leave().then(() => {
			if (this.state !== 'suspended') return;
			process.off('SIGTSTP', this.suspend);
			// The whole process group stops, as with any Ctrl-Z, so that `npm start` stops too. The call returns
			// after `fg`, or at once where there is no shell to return to.
			process.kill(0, 'SIGTSTP');
			process.on('SIGTSTP', this.suspend);
			// The event loop's clock is stale after the stop, so start the timer on the next iteration.
			setImmediate(() => setTimeout(() => this.state === 'suspended' && this.reopen(), RESUME_DELAY_MS));
		});
	};

	private reopen(): void {
		this.state = 'open';
		this.leaving = undefined;
		this.onAway(false);
		enterModes(this.current.mouse);
		// A stopped process is not told of a resize, so have Node measure the window again.
		process.emit('SIGWINCH');
		this.redraw();
	}
}
