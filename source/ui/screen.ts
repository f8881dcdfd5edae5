import type {ReactNode} from 'react';
import type {Point} from '../engine/grid.js';
import type {Match} from '../engine/match.js';
import type {Key} from '../terminal/key.js';

/** Asks the store to close the program. */
export const QUIT: unique symbol = Symbol('quit');

/** Sent to a screen when its `tickIn` delay has passed. */
export const TICK = {name: 'tick'} as const;

/** Sent to a screen with `isListening` set, after a move or a change in the link. */
export const CHANGE = {name: 'change'} as const;

/** A key, a click on a board's cell, a drag to one, or a click on a list's row and perhaps one of its answers. */
export type Input =
	| Key
	| ({readonly name: 'cell'} & Point)
	| {readonly name: 'right-click'; readonly cell: Point}
	| {readonly name: 'drag'; readonly from: Point; readonly cell: Point}
	| {readonly name: 'pick'; readonly index: number; readonly answer?: string};

export type Event = Input | typeof TICK | typeof CHANGE;

/** What an event leads to: another screen, the end, or no change. */
export type Next = Screen | typeof QUIT | undefined;

/** One immutable state of the UI. Creating a screen has no side effects; only `update` has. */
export type Screen = {
	/** It draws itself for whatever window it is put in. */
	readonly element: ReactNode;
	update(event: Event): Next;
	/** When a tick is wanted: in so many milliseconds, or `now`, which also goes ahead of any waiting key. */
	readonly tickIn?: number | 'now';
	/** The next screen, while its code loads. Keys wait for it. */
	readonly loading?: Promise<Screen>;
	readonly isListening?: boolean;
	/** The match whose clock runs while this screen shows. */
	readonly timed?: Pick<Match, 'startClock' | 'stopClock' | 'readClock' | 'untilNextSecond'>;
};

export function isInput(event: Event): event is Input {
	return event.name !== 'tick' && event.name !== 'change';
}

const VI_KEYS: Readonly<Record<string, string>> = {h: 'left', j: 'down', k: 'up', l: 'right', ' ': 'enter'};

/** Normalises a typed character, undoing Caps Lock and full-width input. */
export function letterOf(text: string): string {
	return text.normalize('NFKC').toLowerCase();
}

/** What an event means outside a text field: its name or its letter, with `h j k l` as arrows and Space as Enter. */
export function commandOf(event: Event): string {
	if (event.name !== 'text') return event.name;
	const letter = letterOf(event.text);
	return VI_KEYS[letter] ?? letter;
}

/** The list index after a command, or undefined if it is not a movement. Arrows wrap around; the wheel does not. */
export function moveInList(command: string, index: number, length: number): number | undefined {
	if (command === 'up' || command === 'back-tab') return (index + length - 1) % length;
	if (command === 'down' || command === 'tab') return (index + 1) % length;
	if (command === 'wheel-up') return Math.max(0, index - 1);
	if (command === 'wheel-down') return Math.min(length - 1, index + 1);
	if (command === 'home' || command === 'page-up') return 0;
	return command === 'end' || command === 'page-down' ? length - 1 : undefined;
}
