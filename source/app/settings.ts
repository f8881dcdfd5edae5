import {Problem} from '../engine/problem.js';
import {parseLook, SETTINGS, type Settings} from '../saves/settings.js';
import {accept, warn} from '../system/failure.js';
import type {Flags} from '../system/flags.js';

export function lookFrom(flags: Flags): Settings['look'] | undefined {
	return flags.look === undefined ? undefined : accept('look', parseLook(flags.look));
}

/** The stored settings, overridden by the flags. If the file is unreadable, it warns and uses the defaults. */
export async function settingsFrom(flags: Flags): Promise<Settings> {
	const {configPath, loadConfig} = await import('../saves/config-file.js');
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
