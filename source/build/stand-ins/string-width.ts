import QuickLRU from 'quick-lru';
import {splitSyllables, unstyled} from '../../terminal/cells.js';
import {isNarrow} from '../../terminal/narrow.js';

const widths = new QuickLRU<string, number>({maxSize: 256});

/** Replaces each symbol shown as text, not as an emoji, such as ♥. string-width 7 gives it two columns, and 8 one. */
function replaceTextSymbols(text: string, replacement: string): string {
	const symbol =
		/(?<!\u200d)(?!\p{Emoji_Presentation})(?=\p{Emoji})[\xa9-\u2bff](?!\ufe0f|\u200d|\p{Emoji_Modifier})/gu;
	return text.replace(symbol, replacement);
}

function measure(text: string): number {
	const bare = unstyled(text);
	if (isNarrow(bare)) return bare.length;
	// wrap-ansi measures escape sequences one character at a time.
	if (bare === '\x1b') return 0;
	const real: typeof import('string-width') = require('string-width');
	return real.default(splitSyllables(replaceTextSymbols(bare, '-')));
}

/** Measures text as string-width 8 does, using version 7. That is loaded only if some character may be wide. */
export default function stringWidth(text: string): number {
	if (isNarrow(text)) return text.length;
	const width = widths.get(text) ?? measure(text);
	widths.set(text, width);
	return width;
}

/** Measures text as string-width 7 does, for wrap-ansi. */
export function stringWidth7(text: string): number {
	return stringWidth(/[^\0-\x7f]/.test(text) ? replaceTextSymbols(text, '--') : text);
}
