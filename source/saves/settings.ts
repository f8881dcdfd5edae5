import {Problem} from '../engine/problem.js';
import {quote} from '../engine/text.js';
import {accept, warn} from '../system/failure.js';
import type {Flags} from '../system/flags.js';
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

function parseLook(text: string): Settings['look'] | Problem {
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

export function lookFrom(flags: Flags): Settings['look'] | undefined {
	return flags.look === undefined ? undefined : accept('look', parseLook(flags.look));
}

/** The stored settings, overridden by the flags. If the file is unreadable, it warns and uses the defaults. */
export async function settingsFrom(flags: Flags): Promise<Settings> {
	const {configPath, loadConfig} = await import('./config-file.js');
	const loaded = loadConfig(SETTINGS, warn);
	if (loaded instanceof Problem) warn(`Ignoring the settings ${configPath(SETTINGS)}: ${loaded.message}.`);
	const stored = loaded instanceof Problem ? SETTINGS.defaults : loaded;
	return {
		...stored,
		look: lookFrom(flags) ?? stored.look,
		motion: flags.motion ?? stored.motion,
		mouse: flags.mouse ?? stored.mouse,
	};
}
