// Stands in for @alcalzone/ansi-tokenize, on which Ink spends most of a frame: that package segments every
// line anew and compares sets of styles for every cell. Frames here use only the 16 colours, so a style is a string.
import {type Cell, styledCharacters, styleSequence} from '../../terminal/cells.js';
import {RecentMap} from './recent-map.js';

const parsed = new RecentMap<string, Cell[]>();

/** Ink passes the result straight to `styledCharsFromTokens`. */
export function tokenize(line: string): string {
	return line;
}

/** The line's characters. Most lines are the same as in the last frame. */
export function styledCharsFromTokens(line: string): Cell[] {
	const cells = parsed.get(line) ?? styledCharacters(line);
	parsed.set(line, cells);
	return cells;
}

/** A row as styled text. The cells that Ink adds itself have no `style`. */
export function styledCharsToString(cells: readonly Partial<Cell>[]): string {
	let text = '';
	let current = '';
	for (const {value, style = ''} of cells) {
		if (style !== current) text += styleSequence(style);
		current = style;
		text += value;
	}
	return current === '' ? text : text + styleSequence('');
}
