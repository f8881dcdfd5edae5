import type {Key, KeyName} from './key.js';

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
const KEY_SEQUENCES: readonly [KeyName | 'status', string][] = [
	['up', '[A OA [a Oa'],
	['down', '[B OB [b Ob'],
	['right', '[C OC [c Oc'],
	['left', '[D OD [d Od'],
	['home', '[H OH [1~ [7~'],
	['end', '[F OF [4~ [8~'],
	['page-up', '[5~'],
	['page-down', '[6~'],
	['delete', '[3~'],
	['back-tab', '[Z'],
	['enter', 'OM'],
	['status', '[0n'],
];

const KEYS = new Map(KEY_SEQUENCES.flatMap(([name, sequences]) => sequences.split(' ').map(text => [text, {name}])));

/**
 * Prints three characters that should be one column each, then queries the cursor position. It uses row 2, because a
 * reply from row 1 looks like F3 with a modifier.
 */
export const WIDTH_QUERY = '\x1b[2;1H·─▀\x1b[6n';

/** The answer when they took more than three columns, as with East Asian widths or in a terminal not set to UTF-8. */
const TOO_WIDE = /^\[2;([5-9]|10)R$/;

/** The application keypad sends ESC O and a letter, which is its character's code plus 64. */
const KEYPAD = /^O[j-y]$/;

/** The bits of a mouse report that stand for Shift, Alt and Ctrl. */
const MOUSE_MODIFIERS = 4 | 8 | 16;

const MOUSE_MOTION = 32;

const BUTTONS: Readonly<Record<number, 'click' | 'right-click' | 'motion' | undefined>> = {
	0: 'click',
	2: 'right-click',
	[MOUSE_MOTION]: 'motion',
	[MOUSE_MOTION | 2]: 'motion',
};

/** Decodes a mouse report, whose column and row count from 1. Only the wheel and left and right buttons count. */
export function mouseKey(code: number, column: number, row: number): Key | undefined {
	const button = code & ~MOUSE_MODIFIERS;
	if (button === 64 || button === 65) return {name: button === 64 ? 'wheel-up' : 'wheel-down'};
	const name = BUTTONS[button];
	return name && column >= 1 && row >= 1 ? {name, x: column - 1, y: row - 1} : undefined;
}

/** Strips the modifiers from an arrow key or the keypad's Enter. */
function withoutModifiers(sequence: string): string {
	return sequence.replace(/^(?:\[1;|O1;|O)\d+(?::[12])?([A-D])$/, '[$1').replace(/^O\d+M$/, 'OM');
}

/** A key press in the modes that another program may leave on: kitty's CSI u, and xterm's modifyOtherKeys. */
const CSI_U = /^\[(?<code>\d+)(:(?<shifted>\d*)(:\d+)?)?(;(?<modifiers>\d*)(:[12])?(;[\d:]+)?)?u$/;
const OTHER_KEY = /^\[27;(?<modifiers>\d+);(?<code>\d+)~$/;

const [SHIFT, CTRL, LOCKS] = [1, 4, 64 | 128];
const KEYPAD_ENTER = 57_414;

/** Decodes a character's code and its modifier bits. Enter counts with any modifier; other keys do not with Alt. */
function modifiedKey(code: number, modifiers: number): Key | undefined {
	if (code === 0x0d || code === KEYPAD_ENTER) return {name: 'enter'};
	if (modifiers & ~(SHIFT | CTRL | LOCKS) || code > 0x7f) return undefined;
	if (code === 0x1b) return {name: 'escape'};
	if (code === 0x09 && modifiers & SHIFT) return {name: 'back-tab'};
	const text = String.fromCharCode(code);
	const name = CONTROL_KEYS.get(modifiers & CTRL && /[a-z]/i.test(text) ? code & 0x1f : code);
	if (name) return {name};
	if (modifiers & CTRL || code < 0x20) return undefined;
	return {name: 'text', text: modifiers & SHIFT ? text.toUpperCase() : text};
}

/** Decodes a complete sequence, given without its ESC. Returns undefined for an unknown one. */
export function sequenceKey(sequence: string): Key | undefined {
	const mouse = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence);
	if (mouse) return mouseKey(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]));
	const key = (CSI_U.exec(sequence) ?? OTHER_KEY.exec(sequence))?.groups;
	if (key) return modifiedKey(Number(key.shifted || key.code), Number(key.modifiers || 1) - 1);
	if (TOO_WIDE.test(sequence)) return {name: 'too-wide'};
	if (KEYPAD.test(sequence)) return {name: 'text', text: String.fromCharCode(sequence.charCodeAt(1) - 64)};
	return KEYS.get(withoutModifiers(sequence));
}
