import type {Key} from '../terminal/key.js';
import {type Next, QUIT, type Screen} from './screen.js';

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
		this.go(this.screen.press(key));
	}

	readonly getScreen = (): Screen => this.screen;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	};

	private go(next: Next): void {
		if (next === undefined) return;
		clearTimeout(this.timer);
		if (next === QUIT) {
			this.onQuit();
			return;
		}
		this.screen = next;
		const {timer} = next;
		if (timer) this.timer = setTimeout(() => this.go(timer.fire()), timer.ms);
		for (const listener of this.listeners) listener();
	}
}
