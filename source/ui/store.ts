import type {Key} from '../terminal/key.js';
import {type Next, QUIT, type Screen, TICK} from './screen.js';

/** Holds the current screen outside React, so that each key in a burst sees what the one before it did. */
export class Store {
	private readonly listeners = new Set<() => void>();
	private timer: NodeJS.Timeout | undefined;

	constructor(
		private screen: Screen,
		private readonly onQuit: () => void,
	) {
		this.go(screen);
	}

	/** Applies the key before it returns. */
	press(key: Key): void {
		while (this.screen.tickIn === 'now') this.tick();
		this.go(this.screen.update(key));
	}

	readonly getScreen = (): Screen => this.screen;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	};

	private tick(): void {
		this.go(this.screen.update(TICK));
	}

	private go(next: Next): void {
		if (next === undefined) return;
		clearTimeout(this.timer);
		if (next === QUIT) {
			this.onQuit();
			return;
		}
		this.screen = next;
		const {tickIn} = next;
		if (tickIn !== undefined) this.timer = setTimeout(() => this.tick(), tickIn === 'now' ? 0 : tickIn);
		for (const listener of this.listeners) listener();
	}
}
