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

/** Decodes a mouse report, whose column and row count from 1. Only the wheel and left and right buttons count. */
export function mouseKey(code: number, column: number, row: number): Key | undefined {
	const button = code & ~MOUSE_MODIFIERS;
	if (button === 64 || button === 65) return {name: button === 64 ? 'wheel-up' : 'wheel-down'};
	if ((button !== 0 && button !== 2) || column < 1 || row < 1) return undefined;
	return {name: button === 0 ? 'click' : 'right-click', x: column - 1, y: row - 1};
}

/** Strips the Shift, Alt and Ctrl modifiers from an arrow key or Enter. */
function withoutModifiers(sequence: string): string {
	// Enter comes in xterm's modifyOtherKeys form or as CSI u, where the keypad's has a number of its own.
	if (/^\[(27;\d+;13~|(13|57414)(;\d+)?u)$/.test(sequence)) return 'OM';
	return sequence.replace(/^(?:\[1;|O1;|O)\d+([A-D])$/, '[$1').replace(/^O\d+M$/, 'OM');
}

/** Decodes a complete sequence, given without its ESC. Returns undefined for an unknown one. */
export function sequenceKey(sequence: string): Key | undefined {
	const mouse = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence);
	if (mouse) return mouseKey(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]));
	if (TOO_WIDE.test(sequence)) return {name: 'too-wide'};
	if (KEYPAD.test(sequence)) return {name: 'text', text: String.fromCharCode(sequence.charCodeAt(1) - 64)};
	return KEYS.get(withoutModifiers(sequence));
}
