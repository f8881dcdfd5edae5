import {type Cell, styledCharacters, styledLine} from '../../terminal/cells.js';
import {RecentMap} from './recent-map.js';

const parsed = new RecentMap<Cell[]>();

/** Ink passes the result straight to `styledCharsFromTokens`. */
export function tokenize(line: string): string {
	return line;
}

/** The line's characters. Most lines are the same as in the last frame. */
export function styledCharsFromTokens(line: string): Cell[] {
	return parsed.get(line) ?? parsed.set(line, styledCharacters(line));
}

/** A row as styled text. The cells that Ink adds itself have no `style`. */
export const styledCharsToString = styledLine;
