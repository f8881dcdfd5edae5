import type {Cell} from './cells.js';
import {PLAIN} from './style.js';

/** What the terminal is asked to do. */
export type Capabilities = {readonly colour: boolean; readonly unicode: boolean; readonly mouse: boolean};

/** Narrows what the flags allow to what the environment allows. */
export function detectCapabilities(allowed: Capabilities, env: NodeJS.ProcessEnv): Capabilities {
	// With no locale at all, POSIX means C.
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || 'C';
	return {...allowed, colour: allowed.colour && !env.NO_COLOR, unicode: allowed.unicode && /utf-?8/i.test(locale)};
}

const STAND_INS: readonly [characters: string, ascii: string][] = [
	['╭╮╰╯✓', '+'],
	['─', '-'],
	['│', '|'],
	['·…', '.'],
	['█', '#'],
	['▓▒', '%'],
	['░', ':'],
	['▸', '>'],
	['✗', '!'],
];

function toAscii(value: string): string {
	if (/^[ -~]$/.test(value)) return value;
	if (value === '') return ' ';
	const unaccented = /^[ -~]/.exec(value.normalize('NFKD'))?.[0];
	return STAND_INS.find(([characters]) => characters.includes(value))?.[1] ?? unaccented ?? '?';
}

/** Fits a cell to the terminal, so that components never need to know what it lacks. Bold and inverse stay. */
export function adaptCell({value, style}: Cell, {colour, unicode}: Capabilities): Cell {
	return {value: unicode ? value : toAscii(value), style: colour ? style : {...PLAIN, effects: style.effects}};
}
