import stringWidth from 'string-width';
import {isNarrow} from './narrow.js';

/** One column of one row. A wide character's second column has the `value` ''. */
export type Cell = {
	readonly value: string;
	/** SGR parameters in a fixed order, such as `1;31`. Empty for the terminal's default look. */
	readonly style: string;
};

const SGR = /\x1b\[([\d;]*)m/;

/** Whether an SGR parameter sets one of the 16 colours, in front or behind. */
export function isColour(code: number): boolean {
	return code >= 30;
}

/** The parameter that turns this one off. Bold and dim share theirs, as do all colours of one layer. */
function closerOf(code: number): number {
	if (!isColour(code)) return code === 1 ? 22 : code + 20;
	return code < 40 || (code >= 90 && code < 100) ? 39 : 49;
}

function applySgr(active: readonly number[], code: number): readonly number[] {
	if (code === 0) return [];
	const isCloser = (code >= 22 && code < 30) || code === 39 || code === 49;
	if (isCloser) return active.filter(open => closerOf(open) !== code);
	const kept = active.filter(open => open !== code && !(isColour(code) && closerOf(open) === closerOf(code)));
	return [...kept, code].sort((a, b) => a - b);
}

/** The characters of a text as people see them: a letter and its accents are one. */
export function graphemes(text: string): string[] {
	return isNarrow(text) ? text.split('') : Array.from(new Intl.Segmenter().segment(text), part => part.segment);
}

/** The characters of a line that is styled with the 16 colours, each with its style. */
export function styledCharacters(line: string): Cell[] {
	const cells: Cell[] = [];
	let active: readonly number[] = [];
	for (const [index, part] of line.split(SGR).entries()) {
		if (index % 2 === 1) active = part.split(';').map(Number).reduce(applySgr, active);
		else if (part !== '') {
			const style = active.join(';');
			for (const value of graphemes(part)) cells.push({value, style});
		}
	}
	return cells;
}

/** A styled line as columns. Control characters and others of no width are left out. */
export function toCells(line: string): Cell[] {
	const cells: Cell[] = [];
	for (const cell of styledCharacters(line)) {
		const width = isNarrow(cell.value) ? 1 : stringWidth(cell.value);
		if (width > 0) cells.push(cell);
		if (width > 1) cells.push({value: '', style: cell.style});
	}
	return cells;
}

/** The sequence that sets exactly this style, whatever came before. */
export function styleSequence(style: string): string {
	return style === '' ? '\x1b[m' : `\x1b[0;${style}m`;
}
