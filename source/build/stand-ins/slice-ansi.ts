import {styledCharacters, styledLine, toCells, unstyled} from '../../terminal/cells.js';
import {isNarrow} from '../../terminal/narrow.js';
import stringWidth from './string-width.js';

/** The scripts of India and South-East Asia, whose syllables slice-ansi counts as one column each. */
const SYLLABIC = /[\u0900-\u109f\u1780-\u17ff]/;

/** slice-ansi, except that its segmenter is loaded only for text that needs it. */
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
