import {isNarrow} from '../../terminal/narrow.js';

/** string-width, except that its Unicode tables and segmenter are loaded only for text that needs them. */
export default function stringWidth(text: string): number {
	const bare = text.includes('\x1b') ? text.replace(/\x1b\[[\d;]*m/g, '') : text;
	if (isNarrow(bare)) return bare.length;
	return (require('string-width') as typeof import('string-width')).default(text);
}
