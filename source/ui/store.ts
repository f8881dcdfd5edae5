import type {DOMElement} from 'ink';
import {createRef} from 'react';
import type {Key} from '../terminal/key.js';
import {eventAt} from './components/clickable.js';
import {Mouse} from './mouse.js';
import {CHANGE, letterOf, type Next, QUIT, type Screen, TICK} from './screen.js';
import type {WindowState} from './window.js';

/** What the store needs of the program around it. */
export type Host = {
	window(): WindowState;
	quit(): void;
};

export type Frame = {readonly screen: Screen; readonly window: WindowState};

const LAYOUT_NOTICE = 'Letter keys need a Latin layout';

function isForeignLetter(key: Key): boolean {
	return key.name === 'text' && /\p{L}/u.test(key.text) && !/\p{Script=Latin}/u.test(letterOf(key.text));
}

/** Holds the current screen outside React, so that each key in a burst sees what the one before it did. */
export class Store {
	/** The box that the screen was last drawn in, where clicks are looked up. */
	readonly root = createRef<DOMElement>();
	private readonly listeners = new Set<() => void>();
	private readonly mouse = new Mouse(place => (this.root.current ? eventAt(this.root.current, place) : undefined));
	private frame: Frame;
	private timer: NodeJS.Timeout | undefined;
	private clockTimer: NodeJS.Timeout | undefined;
	private hasWarnedOfLayout = false;
	private isAway = false;
	/** The keys that were pressed while a screen loads. */
	private waiting: Key[] | undefined;

	constructor(
		first: Screen,
		private readonly host: Host,
	) {
		this.frame = {screen: first, window: host.window()};
		this.go(first);
	}

	/** Applies the key before it returns, unless a screen is loading. */
	press(key: Key): void {
		if (this.waiting) return void this.waiting.push(key);
		while (this.frame.screen.tickIn === 'now') this.tick();
		const event = this.mouse.read(key);
		const next = event && this.frame.screen.update(event);
		const shouldWarn = next === undefined && !this.hasWarnedOfLayout && isForeignLetter(key);
		this.hasWarnedOfLayout ||= shouldWarn;
		if (shouldWarn) this.redraw(LAYOUT_NOTICE);
		else this.go(next);
	}

	/** Tells the screen that the match or the link has changed. */
	change(): void {
		const {screen, window} = this.frame;
		if (screen.isListening) this.go(screen.update(CHANGE), window.notice);
	}

	/** Stops the screen's clock while the program is suspended or closing, or starts it again. */
	setAway(isAway: boolean): void {
		this.isAway = isAway;
		this.time(this.frame.screen);
	}

	/** Draws the same screen again, for the window as it is now. */
	redraw(notice?: string): void {
		this.publish({screen: this.frame.screen, window: {...this.host.window(), notice}});
	}

	readonly getFrame = (): Frame => this.frame;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	};

	/** Keeps only the clock of the `next` screen running, and shows each new second. */
	private time(next: Screen): void {
		const {timed} = this.frame.screen;
		if (this.isAway || timed !== next.timed) timed?.stopClock();
		if (!this.isAway) next.timed?.startClock(() => performance.now());
		clearTimeout(this.clockTimer);
		const wait = next.timed?.untilNextSecond;
		const showSecond = (): void => {
			next.timed?.readClock();
			this.change();
		};
		if (wait) this.clockTimer = setTimeout(showSecond, wait).unref();
	}

	private tick(): void {
		this.go(this.frame.screen.update(TICK), this.frame.window.notice);
	}

	private go(next: Next, notice?: string): void {
		if (next === undefined) return;
		clearTimeout(this.timer);
		if (next === QUIT) {
			this.host.quit();
			return;
		}
		if (next.loading) return void this.load(next.loading);
		this.time(next);
		const {tickIn} = next;
		if (tickIn !== undefined) this.timer = setTimeout(() => this.tick(), tickIn === 'now' ? 0 : tickIn);
		// Reuse the window object if nothing changed, since a new one makes React render every component again.
		const [before, now] = [this.frame.window, {...this.host.window(), notice}];
		const isSame = before.isPicture === now.isPicture && before.notice === notice;
		if (next !== this.frame.screen || !isSame) this.publish({screen: next, window: isSame ? before : now});
	}

	private async load(loading: Promise<Screen>): Promise<void> {
		const keys: Key[] = [];
		this.waiting = keys;
		this.go(await loading);
		this.waiting = undefined;
		for (const key of keys) this.press(key);
	}

	private publish(frame: Frame): void {
		this.frame = frame;
		for (const listener of this.listeners) listener();
	}
}
