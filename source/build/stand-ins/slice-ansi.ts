import {styledCharacters, styledLine, toCells, unstyled} from '../../terminal/cells.js';
import {isNarrow} from '../../terminal/narrow.js';
import stringWidth from './string-width.js';

/** Indic and South-East Asian scripts. slice-ansi counts a syllable as one column, but terminals use more. */
const SYLLABIC = /[\u0900-\u109f\u1780-\u17ff]/;

/** Replaces slice-ansi. The real package, with its slow `Intl.Segmenter`, is loaded only for wide characters. */
export default function sliceAnsi(text: string, from: number, to: number): string {
	// Ink slices every line of a box that hides its overflow, even those that fit.
	if (from === 0 && to >= stringWidth(text)) return text;
	if (SYLLABIC.test(text)) {
		const cells = toCells(text);
		let end = Math.ceil(to);
		while (cells[end]?.value === '') end--;
		return styledLine(cells.slice(Math.ceil(from), end));
	}
	if (!isNarrow(unstyled(text))) return (require('slice-ansi') as {default: typeof sliceAnsi}).default(text, from, to);
	// Yoga's widths may be fractions.
	return styledLine(styledCharacters(text).filter((_, column) => column >= from && column < to));
}
