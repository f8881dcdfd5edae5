import {styledLine, unstyled} from '../../terminal/cells.js';
import {isNarrow} from '../../terminal/narrow.js';
import {styledCharsFromTokens} from './ansi-tokenize.js';
import stringWidth from './string-width.js';

/** slice-ansi, except that its segmenter is loaded only for text that needs it. */
export default function sliceAnsi(text: string, from: number, to: number): string {
	// Ink slices every line of a box that hides its overflow, even those that fit.
	if (from === 0 && to >= stringWidth(text)) return text;
	if (!isNarrow(unstyled(text))) return (require('slice-ansi') as {default: typeof sliceAnsi}).default(text, from, to);
	// Yoga's widths may be fractions.
	return styledLine(styledCharsFromTokens(text).filter((_, column) => column >= from && column < to));
}
