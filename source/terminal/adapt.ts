import type {Capabilities} from './capabilities.js';
import type {Cell} from './cells.js';
import {PLAIN, type Style} from './style.js';

const STAND_INS: readonly [characters: string, ascii: string][] = [
	['╭╮╰╯┏┓┗┛✓', '+'],
	['─▃', '-'],
	['━▬▅', '='],
	['│┃▌▐', '|'],
	['·…', '.'],
	['█■▆▇', '#'],
	['▓▒', '%'],
	['░', ':'],
	['▀', '"'],
	['▄', 'm'],
	['▁▂', '_'],
	['●', 'o'],
	['▸→', '>'],
	['◂←', '<'],
	['▴↑', '^'],
	['▾↓', 'v'],
	['×', 'x'],
	['✗', '!'],
];

function toAscii(value: string): string {
	if (/^[ -~]$/.test(value)) return value;
	if (value === '') return ' ';
	const unaccented = /^[ -~]/.exec(value.normalize('NFKD'))?.[0];
	return STAND_INS.find(([characters]) => characters.includes(value))?.[1] ?? unaccented ?? '?';
}

type Rgb = readonly [red: number, green: number, blue: number];

/** The first 16 are as the Linux console shows them; then come a cube of 216 and 24 greys. */
function rgbOf(index: number): Rgb {
	if (index < 16) {
		const level = (bit: number): number => (index & bit ? 170 : 0) + (index & 8 ? 85 : 0);
		return [level(1), level(2), level(4)];
	}
	if (index < 232) {
		const level = (place: number): number => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6] ?? 0;
		return [level(36), level(6), level(1)];
	}
	const grey = 8 + 10 * (index - 232);
	return [grey, grey, grey];
}

/** The parameter for the nearest of 16 colours. `first` is the one for black: 30 or 40. */
function toSixteen(colour: string, first: number): string {
	if (!colour.startsWith('8;5;', 1)) return colour;
	const [red, green, blue] = rgbOf(Number(colour.slice(5)));
	const distances = Array.from({length: 16}, (_, index) => {
		const [r, g, b] = rgbOf(index);
		return Math.hypot(r - red, g - green, b - blue);
	});
	const nearest = distances.indexOf(Math.min(...distances));
	return String(nearest < 8 ? first + nearest : first + 60 + nearest - 8);
}

function adaptStyle(style: Style, colours: Capabilities['colours']): Style {
	if (colours === 256) return style;
	if (colours === 0) return {...PLAIN, effects: style.effects};
	return {...style, foreground: toSixteen(style.foreground, 30), background: toSixteen(style.background, 40)};
}

/** Fits a cell to the terminal, so that components never need to know what it lacks. Bold and inverse stay. */
export function adaptCell(cell: Cell, {colours, unicode}: Capabilities): Cell {
	if (unicode && colours === 256) return cell;
	return {value: unicode ? cell.value : toAscii(cell.value), style: adaptStyle(cell.style, colours)};
}
