import {Problem} from '../engine/problem.js';
import {quote} from '../engine/text.js';
import {DEFAULT_SETTINGS, LOOKS, type Settings} from '../profile/settings.js';
import {usageError, warn} from './failure.js';
import type {Flags} from './flags.js';

export function lookFrom(flags: Flags): Settings['look'] | undefined {
	const look = LOOKS.find(name => name === flags.look?.trim().toLowerCase());
	if (flags.look === undefined || look) return look;
	throw usageError(`--look: ${quote(flags.look)} is not a look. Use ${LOOKS.join(' or ')}.`);
}

/** The stored settings, overridden by the flags. If the file is unreadable, it warns and uses the defaults. */
export async function settingsFrom(flags: Flags): Promise<Settings> {
	const {loadSettings} = await import('../storage/settings.js');
	const {SETTINGS_PATH} = await import('../storage/paths.js');
	const loaded = loadSettings();
	if (loaded instanceof Problem) warn(`Ignoring the settings ${SETTINGS_PATH}: ${loaded.message}.`);
	const stored = loaded instanceof Problem ? DEFAULT_SETTINGS : loaded;
	return {
		...stored,
		look: lookFrom(flags) ?? stored.look,
		motion: flags.motion ?? stored.motion,
		mouse: flags.mouse ?? stored.mouse,
	};
}
