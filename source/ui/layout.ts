import stringWidth from 'string-width';
import {graphemes} from '../terminal/cells.js';

/** The text, styled or not, with spaces after it up to the width. */
export function pad(text: string, width: number): string {
	return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** Unstyled text cut to the width, with an ellipsis if anything was lost. */
export function clip(text: string, width: number): string {
	if (stringWidth(text) <= width) return text;
	const kept = graphemes(text);
	while (stringWidth(kept.join('')) >= width) kept.pop();
	return `${kept.join('')}…`;
}

/** The items on as few lines of this width as they fit, never split. */
export function flow(items: readonly string[], width: number, gap = '  '): string[] {
	const lines: string[] = [];
	for (const item of items) {
		const joined = `${lines.at(-1)}${gap}${item}`;
		if (lines.length > 0 && stringWidth(joined) <= width) lines[lines.length - 1] = joined;
		else lines.push(item);
	}
	return lines;
}

/** Unstyled text on lines of this width, broken at spaces where it has any. */
export function wrap(text: string, width: number): string[] {
	const words = text.split(' ').flatMap(word => (stringWidth(word) > width ? flow(graphemes(word), width, '') : word));
	return flow(words, width, ' ');
}

/** The items down columns of this width, `rows` to a column. */
export function inColumns(items: readonly string[], rows: number, width: number): string[] {
	return items.slice(0, rows).map((_, row) =>
		items
			.filter((_item, index) => index % rows === row)
			.map(item => pad(item, width))
			.join('')
			.trimEnd(),
	);
}
