import stringWidth from 'string-width';
import {isNarrow} from './narrow.js';
import {applySgr, PLAIN, type Style, styleChange} from './style.js';

/** One column of one row. A wide character's further columns have the `value` ''. */
export type Cell = {readonly value: string; readonly style: Style};

const SGR = /\x1b\[([\d;]*)m/g;

export function unstyled(text: string): string {
	return text.replace(SGR, '');
}

/** Splits text into grapheme clusters, so that a letter and its accents stay together. */
export function graphemes(text: string): string[] {
	return isNarrow(text) ? text.split('') : Array.from(new Intl.Segmenter().segment(text), part => part.segment);
}

/** Splits syllables with zero-width spaces for measuring: terminals give रा two columns, but string-width one. */
export function splitSyllables(text: string): string {
	// One goes before each letter or spacing vowel sign, except the Hangul jamo that combine into one block.
	return text.replace(/(?=[\p{L}\p{Mc}])(?![\u1160-\u11ff\ud7b0-\ud7ff])/gu, '\u200b');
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
				// Repeats of a character share one object, which saves memory in large pictures.
				if (value !== cell?.value) cell = {value, style};
				cells.push(cell);
			}
		}
		isSequence = !isSequence;
	}
	return cells;
}

/** Joins the characters into a line with SGR sequences. The line starts and ends in the default style. */
export function styledLine(characters: readonly {readonly value: string; readonly style?: Style}[]): string {
	let line = '';
	let activeStyle = PLAIN;
	for (const {value, style = PLAIN} of characters) {
		if (value === '') continue;
		if (style !== activeStyle) line += styleChange(activeStyle, style);
		activeStyle = style;
		line += value;
	}
	return line + styleChange(activeStyle, PLAIN);
}

/** A styled line as columns. Control characters and others of no width are left out. */
export function toCells(line: string): Cell[] {
	const characters = styledCharacters(line);
	if (isNarrow(unstyled(line))) return characters;
	return characters.flatMap(cell => {
		const width = isNarrow(cell.value) ? 1 : stringWidth(splitSyllables(cell.value));
		return Array.from({length: width}, (_, column) => (column === 0 ? cell : {value: '', style: cell.style}));
	});
}
