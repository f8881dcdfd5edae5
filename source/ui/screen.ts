import type {ReactNode} from 'react';
import type {Key} from '../terminal/key.js';

/** Asks the store to close the program. */
export const QUIT: unique symbol = Symbol('quit');

/** What a key leads to: another screen, the end, or no change. */
export type Next = Screen | typeof QUIT | undefined;

/** One state of the UI. It never changes: a key gives the next one. */
export type Screen = {
	readonly element: ReactNode;
	press(key: Key): Next;
	/** What happens if the screen is left alone this long. */
	readonly timer?: {readonly ms: number; fire(): Next};
};

const VI_KEYS: Readonly<Record<string, string>> = {h: 'left', j: 'down', k: 'up', l: 'right', ' ': 'enter'};

/** What a key means outside a text field: its name or its character, with `h j k l` as arrows and Space as Enter. */
export function commandOf(key: Key): string {
	return key.name === 'text' ? (VI_KEYS[key.text] ?? key.text) : key.name;
}

/** The place in a list that a command moves to, or undefined if it is not a move. Up and down go round. */
export function moveInList(command: string, index: number, length: number): number | undefined {
	if (command === 'up' || command === 'back-tab') return (index + length - 1) % length;
	if (command === 'down' || command === 'tab') return (index + 1) % length;
	if (command === 'home' || command === 'page-up') return 0;
	return command === 'end' || command === 'page-down' ? length - 1 : undefined;
}
