import stringWidth from 'string-width';
import {isNarrow} from './narrow.js';
import {applySgr, PLAIN, type Style, styleChange} from './style.js';

/** One column of one row. A wide character's further columns have the `value` ''. */
export type Cell = {readonly value: string; readonly style: Style};

const SGR = /\x1b\[([\d;]*)m/g;

/** The text without its SGR sequences. */
export function unstyled(text: string): string {
	return text.replace(SGR, '');
}

/** The characters of a text as people see them: a letter and its accents are one. */
export function graphemes(text: string): string[] {
	return isNarrow(text) ? text.split('') : Array.from(new Intl.Segmenter().segment(text), part => part.segment);
}

/** Where a letter, or a vowel sign that is written beside one, begins. Hangul's parts stack in one block. */
const SPACING = /(?=[\p{L}\p{Mc}])(?![\u1160-\u11ff\ud7b0-\ud7ff])/gu;

/** The text as it must be measured: terminals give रा two columns, where string-width gives any one syllable one. */
export function spelledOut(text: string): string {
	return text.replace(SPACING, '\u200b');
}

/** The characters of a styled line, each with its style. */
export function styledCharacters(line: string): Cell[] {
	const cells: Cell[] = [];
	let style = PLAIN;
	let isSequence = false;
	for (const part of line.split(SGR)) {
		if (isSequence) style = applySgr(style, part);
		else if (part !== '') {
			let cell: Cell | undefined;
			for (const value of graphemes(part)) {
				// A run of one character shares its cell, which keeps a large picture small.
				if (value !== cell?.value) cell = {value, style};
				cells.push(cell);
			}
		}
		isSequence = !isSequence;
	}
	return cells;
}

/** The characters as a styled line, which begins and ends in the terminal's own look. */
export function styledLine(characters: readonly {readonly value: string; readonly style?: Style}[]): string {
	let line = '';
	let pen = PLAIN;
	for (const {value, style = PLAIN} of characters) {
		if (value === '') continue;
		if (style !== pen) line += styleChange(pen, style);
		pen = style;
		line += value;
	}
	return line + styleChange(pen, PLAIN);
}

/** A styled line as columns. Control characters and others of no width are left out. */
export function toCells(line: string): Cell[] {
	const characters = styledCharacters(line);
	if (isNarrow(unstyled(line))) return characters;
	return characters.flatMap(cell => {
		const width = isNarrow(cell.value) ? 1 : stringWidth(spelledOut(cell.value));
		return Array.from({length: width}, (_, column) => (column === 0 ? cell : {value: '', style: cell.style}));
	});
}
