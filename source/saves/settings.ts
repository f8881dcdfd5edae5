import {Problem} from '../engine/problem.js';
import {quote} from '../engine/text.js';
import type {ConfigFile} from './config-file.js';

export const LOOKS = ['picture', 'text'] as const;

/** How the full screen looks and behaves. A terminal that cannot show pictures gets text, whatever the look. */
export type Settings = {
	readonly look: (typeof LOOKS)[number];
	readonly motion: boolean;
	readonly mouse: boolean;
	/** Whether to ask before an aid unranks a game. */
	readonly warnOfAids: boolean;
};

export function parseLook(text: string): Settings['look'] | Problem {
	const look = LOOKS.find(name => name === text.trim().toLowerCase());
	return look ?? new Problem(`${quote(text)} is not a look. Use ${LOOKS.join(' or ')}.`);
}

function parseBoolean(text: string): boolean | Problem {
	return [true, false].find(value => String(value) === text.trim().toLowerCase()) ?? new Problem('Use true or false.');
}

/** The stored settings. Pass it to `loadConfig` or `saveConfig`. */
export const SETTINGS: ConfigFile<Settings> = {
	name: 'settings.json',
	parsers: {look: parseLook, motion: parseBoolean, mouse: parseBoolean, warnOfAids: parseBoolean},
	defaults: {look: 'picture', motion: true, mouse: true, warnOfAids: true},
};
