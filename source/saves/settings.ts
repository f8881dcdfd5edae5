import {Problem} from '../engine/problem.js';
import {quote} from '../engine/text.js';

export const LOOKS = ['picture', 'text'] as const;

/** How the full screen looks and behaves. A terminal that cannot show pictures gets text, whatever the look. */
export type Settings = {
	readonly look: (typeof LOOKS)[number];
	readonly motion: boolean;
	readonly mouse: boolean;
	/** Whether to ask before an aid unranks a game. Left out, it is true. */
	readonly warnOfAids?: boolean;
};

export const DEFAULT_SETTINGS: Settings = {look: 'picture', motion: true, mouse: true};

export function parseLook(text: string): Settings['look'] | Problem {
	const look = LOOKS.find(name => name === text.trim().toLowerCase());
	return look ?? new Problem(`${quote(text)} is not a look. Use ${LOOKS.join(' or ')}.`);
}
