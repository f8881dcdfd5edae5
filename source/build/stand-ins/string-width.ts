import {splitSyllables, unstyled} from '../../terminal/cells.js';
import {isNarrow} from '../../terminal/narrow.js';
import {RecentMap} from './recent-map.js';

const widths = new RecentMap<number>();

/** A sign such as ✔ or ♥ that nothing turns into an emoji. Version 7 gives it two columns, and Ink's version 8 one. */
const TEXT_SIGN =
	/(?<!\u200d)(?!\p{Emoji_Presentation})(?=\p{Emoji})[\xa9-\u2bff](?!\ufe0f|\u200d|\p{Emoji_Modifier})/gu;

function measure(text: string): number {
	const bare = unstyled(text);
	if (isNarrow(bare)) return bare.length;
	// wrap-ansi asks about each character of a sequence.
	if (bare === '\x1b') return 0;
	return (require('string-width') as typeof import('string-width')).default(
		splitSyllables(bare.replace(TEXT_SIGN, '-')),
	);
}

/** string-width 8, except that its Unicode tables and segmenter are loaded only for text that needs them. */
export default function stringWidth(text: string): number {
	if (isNarrow(text)) return text.length;
	return widths.get(text) ?? widths.set(text, measure(text));
}

/** The same for version 7, which wrap-ansi uses. */
export function inVersion7(text: string): number {
	return stringWidth(text) + (text.match(TEXT_SIGN)?.length ?? 0);
}
