import * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {DEFAULT_SETTINGS, LOOKS, type Settings} from '../profile/settings.js';
import {loadConfig, saveConfig} from './config-file.js';
import {SETTINGS_PATH} from './paths.js';

const FILE = {
	path: SETTINGS_PATH,
	version: 1,
	schema: v.object({
		version: v.literal(1),
		look: v.optional(v.picklist(LOOKS), DEFAULT_SETTINGS.look),
		motion: v.optional(v.boolean(), DEFAULT_SETTINGS.motion),
		mouse: v.optional(v.boolean(), DEFAULT_SETTINGS.mouse),
		warnOfAids: v.optional(v.boolean()),
	}),
};

function toStored({look, motion, mouse, warnOfAids}: Settings): Settings {
	return {look, motion, mouse, ...(warnOfAids === false && {warnOfAids})};
}

/** Returns the stored settings (the defaults if there are none), or a `Problem` if they cannot be read. */
export function loadSettings(): Settings | Problem {
	const stored = loadConfig(FILE) ?? DEFAULT_SETTINGS;
	return stored instanceof Problem ? stored : toStored(stored);
}

/** Merges the changes into the stored settings. */
export function saveSettings(changes: Partial<Settings>): Problem | undefined {
	const stored = loadSettings();
	return saveConfig(FILE, toStored({...(stored instanceof Problem ? DEFAULT_SETTINGS : stored), ...changes}));
}
