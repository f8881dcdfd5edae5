import type {Capabilities} from './capabilities.js';
import {Decoder} from './decoder.js';
import {Display, type Size} from './display.js';
import {dieOf, hasSignals} from './exit.js';
import type {Key} from './key.js';
import {enterModes, leaveModes, mouseMode} from './modes.js';
import {Pacer} from './pacer.js';
import {CLEAR} from './painter.js';
import {WIDTH_QUESTION} from './sequences.js';

export {MIN_SIZE, type Size} from './display.js';

/** Why the full screen closed. */
export type Closing =
	| {readonly reason: 'quit' | 'interrupt'}
	| {readonly reason: 'signal'; readonly signal: NodeJS.Signals}
	| {readonly reason: 'error'; readonly error: unknown};

/** How long a line that carries nothing may hold up the exit, in milliseconds. */
const CLOSING_DEADLINE = 5000;

/** How long to wait after a stop for a signal that came with the wake-up, as from `kill %1`, in milliseconds. */
const WAKING_MS = 20;

/** A last look for the rest of a sequence before giving up on it, in milliseconds. */
const LAST_LOOK_MS = 5;

/** A Windows console is asked nothing: it is on the same machine, and Wine's turns the answers into stray keys. */
const MAY_ASK = process.platform !== 'win32';

/** Owns the real terminal while the full screen is up: its keys, modes, signals and painting. */
export class Terminal {
	/** Settles once the terminal has been given back. */
	readonly closed: Promise<Closing>;
	private settle: (closing: Closing) => void = () => {};
	private state: 'open' | 'suspended' | 'closing' = 'open';
	/** Set once the modes are being given back, and settled when they have been. */
	private leaving: Promise<void> | undefined;
	private frame: string | undefined;
	private display: Display;
	private keyTimer: NodeJS.Timeout | undefined;
	private readonly decoder = new Decoder();
	private readonly pacer = new Pacer(process.stdout, MAY_ASK);

	/** Takes the terminal over. `onKey` gets each key at once; `onResize` must show a frame of the size it is given. */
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
		// Asking at once also shows whether the terminal answers at all, well before anyone quits.
		this.pacer.sendProbed(MAY_ASK && current.unicode ? WIDTH_QUESTION + CLEAR : '');
	}

	/** What the terminal is asked to do. If it turns out to draw signs too wide, `unicode` goes and `onResize` is called. */
	get capabilities(): Capabilities {
		return this.current;
	}

	/** The size that frames should be: the window's, but never less than `MIN_SIZE`. */
	get size(): Size {
		return this.display.size;
	}

	/** The latest frame, unless the window is too small to show it. */
	get shown(): string | undefined {
		return this.display.isTooSmall ? undefined : this.frame;
	}

	/** Paints the frame from the window's top left, unless a newer one arrives before the line has room. */
	show(frame: string): void {
		this.frame = frame;
		this.paint();
	}

	/** Starts or stops listening to the mouse. */
	setMouse(isOn: boolean): void {
		// While the modes are being given back, the one to give back is the one that was set.
		if (this.state !== 'open' || isOn === this.current.mouse) return;
		this.current = {...this.current, mouse: isOn};
		this.send(mouseMode(isOn));
	}

	/** Sounds the bell. */
	ring(): void {
		this.send('\x07');
	}

	/** Asks the terminal to put the text on the clipboard. One that will not says nothing. */
	copy(text: string): void {
		this.send(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
	}

	/** Gives the terminal back. Keys that come after are ignored. */
	close(closing: Closing): void {
		if (this.state === 'closing') return;
		this.state = 'closing';
		setTimeout(() => dieOf(closing.reason === 'signal' ? closing.signal : 'SIGHUP'), CLOSING_DEADLINE).unref();
		void this.leave().then(() => this.settle(closing));
	}

	private send(bytes: string): void {
		if (this.state === 'open' && bytes !== '') this.pacer.send(bytes);
	}

	private paint(): void {
		if (this.state === 'open') this.pacer.whenReady(() => this.send(this.display.paint(this.frame)));
	}

	private leave(): Promise<void> {
		this.leaving ??= new Promise(done => {
			// Reports keep coming until this arrives, such as the release of the click that quit.
			if (this.current.mouse) this.pacer.sendProbed(mouseMode(false));
			this.pacer.whenQuiet(() => leaveModes(this.current.mouse, done));
		});
		return this.leaving;
	}

	private listen(): void {
		const hangUp = (): void => dieOf('SIGHUP');
		process.stdin.on('data', (bytes: Buffer) => this.receive(this.decoder.push(bytes)));
		process.stdin.on('end', hangUp).on('error', hangUp);
		process.stdout.on('resize', () => this.redraw()).on('error', hangUp);
		process.on('SIGHUP', () => leaveModes(this.current.mouse, hangUp));
		for (const signal of ['SIGINT', 'SIGBREAK'] as const) process.on(signal, () => this.close({reason: 'interrupt'}));
		for (const signal of ['SIGTERM', 'SIGQUIT'] as const)
			process.on(signal, () => this.close({reason: 'signal', signal}));
		process.on('SIGTSTP', this.suspend).on('SIGCONT', () => this.state === 'open' && this.reopen());
		// Node ignores this, so that a write fails instead. Ink's exit hook would die of it if nothing else listened.
		process.on('SIGXFSZ', () => {});
		process.on('uncaughtException', error => this.close({reason: 'error', error}));
	}

	private receive(keys: readonly Key[]): void {
		clearTimeout(this.keyTimer);
		const {patience} = this.decoder;
		// Timers run before input is read. After a stall, as on a busy machine, the rest may already be waiting.
		const expireSoon = (): void => {
			this.keyTimer = setTimeout(() => this.receive(this.decoder.expire()), LAST_LOOK_MS);
		};
		if (patience) this.keyTimer = setTimeout(expireSoon, patience);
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
			// The loop's clock stood still during the stop, so the wait must begin on its next turn.
			setImmediate(() => setTimeout(() => this.state === 'suspended' && this.reopen(), WAKING_MS));
		});
	};

	private reopen(): void {
		this.state = 'open';
		this.leaving = undefined;
		enterModes(this.current.mouse);
		// A stopped process is not told of a resize, so have Node measure the window again.
		process.emit('SIGWINCH');
		this.redraw();
	}
}
