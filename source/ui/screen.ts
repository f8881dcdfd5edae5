import type {ReactNode} from 'react';
import type {Key} from '../terminal/key.js';

/** Asks the store to close the program. */
export const QUIT: unique symbol = Symbol('quit');

/** Sent to a screen that has been left alone for as long as it asked. */
export const TICK = {name: 'tick'} as const;

/** Anything that happens to a screen. */
export type Event = Key | typeof TICK;

/** What an event leads to: another screen, the end, or no change. */
export type Next = Screen | typeof QUIT | undefined;

/** One state of the UI. It never changes, and building it has no effect: only an update does anything. */
export type Screen = {
	readonly element: ReactNode;
	update(event: Event): Next;
	/** When a tick is wanted: in so many milliseconds, or `now`, which also goes ahead of any waiting key. */
	readonly tickIn?: number | 'now';
};

const VI_KEYS: Readonly<Record<string, string>> = {h: 'left', j: 'down', k: 'up', l: 'right', ' ': 'enter'};

/** What a key means outside a text field: its name or its character, with `h j k l` as arrows and Space as Enter. */
export function commandOf(key: Event): string {
	return key.name === 'text' ? (VI_KEYS[key.text] ?? key.text) : key.name;
}

/** The place in a list that a command moves to, or undefined if it is not a move. Up and down go round. */
export function moveInList(command: string, index: number, length: number): number | undefined {
	if (command === 'up' || command === 'back-tab') return (index + length - 1) % length;
	if (command === 'down' || command === 'tab') return (index + 1) % length;
	if (command === 'home' || command === 'page-up') return 0;
	return command === 'end' || command === 'page-down' ? length - 1 : undefined;
}
