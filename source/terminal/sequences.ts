import type {Key, KeyName} from './key.js';

/** The control characters that are keys. */
export const CONTROL_KEYS: ReadonlyMap<number, KeyName> = new Map([
	[0x03, 'ctrl-c'],
	[0x08, 'backspace'],
	[0x09, 'tab'],
	[0x0a, 'enter'],
	[0x0c, 'ctrl-l'],
	[0x0d, 'enter'],
	[0x15, 'ctrl-u'],
	[0x1a, 'ctrl-z'],
	[0x7f, 'backspace'],
]);

/** What follows ESC, as xterm, rxvt, PuTTY, tmux and the Linux console send it. */
const SPELLINGS: readonly [KeyName | 'status', string][] = [
	['up', '[A OA'],
	['down', '[B OB'],
	['right', '[C OC'],
	['left', '[D OD'],
	['home', '[H OH [1~ [7~'],
	['end', '[F OF [4~ [8~'],
	['page-up', '[5~'],
	['page-down', '[6~'],
	['delete', '[3~'],
	['back-tab', '[Z'],
	['enter', 'OM'],
	['status', '[0n'],
];

const KEYS = new Map(SPELLINGS.flatMap(([name, spellings]) => spellings.split(' ').map(text => [text, {name}])));

/** A mouse report's meaning. Only a plain press of the left button has one. Columns and rows count from 1. */
export function mouseKey(button: number, column: number, row: number): Key | undefined {
	return button === 0 && column >= 1 && row >= 1 ? {name: 'click', x: column - 1, y: row - 1} : undefined;
}

/** The meaning of a whole sequence, given without its ESC; undefined if it has none here. */
export function sequenceKey(sequence: string): Key | undefined {
	const mouse = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence);
	return mouse ? mouseKey(Number(mouse[1]), Number(mouse[2]), Number(mouse[3])) : KEYS.get(sequence);
}
