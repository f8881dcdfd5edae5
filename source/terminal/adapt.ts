import type {Capabilities} from './capabilities.js';
import type {Cell} from './cells.js';
import {PLAIN, type Style} from './style.js';

const ASCII_FALLBACKS: readonly [characters: string, ascii: string][] = [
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
	['●○', 'o'],
	['▸→▶', '>'],
	['◂←◀', '<'],
	['▴↑▲', '^'],
	['▾↓▼', 'v'],
	['×✕', 'x'],
	['✗', '!'],
];

function toAscii(value: string): string {
	if (/^[ -~]$/.test(value)) return value;
	if (value === '') return ' ';
	const unaccented = /^[ -~]/.exec(value.normalize('NFKD'))?.[0];
	return ASCII_FALLBACKS.find(([characters]) => characters.includes(value))?.[1] ?? unaccented ?? '?';
}

/** The upper half of code page 437. */
const CP437 = new Set(
	'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■',
);

/** Rounded corners become square, and heavy lines double. */
const CP437_LINES = new Map([...'╭╮╰╯┏┓┗┛━┃'].map((line, index) => [line, '┌┐└┘╔╗╚╝═║'[index]]));

function adaptValue(value: string, {unicode, isCp437}: Capabilities): string {
	if (!unicode) return toAscii(value);
	return !isCp437 || CP437.has(value) ? value : (CP437_LINES.get(value) ?? toAscii(value));
}

type Rgb = readonly [red: number, green: number, blue: number];

/** The RGB value of a 256-colour index: the Linux console's 16 colours, a 6×6×6 cube, then 24 greys. */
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

/** The SGR parameter of the nearest basic colour. `first` is black's: 30 for foreground, 40 for background. */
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

/** Reduces a cell to the colours and characters that the terminal supports. Bold and inverse are kept. */
export function adaptCell(cell: Cell, capabilities: Capabilities): Cell {
	const value = adaptValue(cell.value, capabilities);
	const style = adaptStyle(cell.style, capabilities.colours);
	return value === cell.value && style === cell.style ? cell : {value, style};
}
