import {Problem} from '../engine/problem.js';
import {DEFAULT_SETTINGS, parseLook, type Settings} from '../saves/settings.js';
import {accept, warn} from '../system/failure.js';
import type {Flags} from './flags.js';

export function lookFrom(flags: Flags): Settings['look'] | undefined {
	return flags.look === undefined ? undefined : accept('look', parseLook(flags.look));
}

/** The stored settings, overridden by the flags. If the file is unreadable, it warns and uses the defaults. */
export async function settingsFrom(flags: Flags): Promise<Settings> {
	const {loadSettings} = await import('../saves/settings-file.js');
	const {SETTINGS_PATH} = await import('../system/paths.js');
	const loaded = loadSettings(warn);
	if (loaded instanceof Problem) warn(`Ignoring the settings ${SETTINGS_PATH}: ${loaded.message}.`);
	const stored = loaded instanceof Problem ? DEFAULT_SETTINGS : loaded;
	return {
		...stored,
		look: lookFrom(flags) ?? stored.look,
		motion: flags.motion ?? stored.motion,
		mouse: flags.mouse ?? stored.mouse,
	};
}
