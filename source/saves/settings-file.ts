import {Problem} from '../engine/problem.js';
import {SETTINGS_PATH} from '../system/paths.js';
import {type ConfigFile, loadConfig, saveConfig} from './config-file.js';
import {DEFAULT_SETTINGS, parseLook, type Settings} from './settings.js';

function parseBoolean(text: string): boolean | Problem {
	return [true, false].find(value => String(value) === text.trim().toLowerCase()) ?? new Problem('Use true or false.');
}

const FILE: ConfigFile<Settings> = {
	path: SETTINGS_PATH,
	version: 1,
	parsers: {look: parseLook, motion: parseBoolean, mouse: parseBoolean, warnOfAids: parseBoolean},
	normalise: ({warnOfAids, ...rest}) => ({...DEFAULT_SETTINGS, ...rest, ...(warnOfAids === false && {warnOfAids})}),
};

/** Returns the stored settings (the defaults if there are none), or a `Problem` if they cannot be read. */
export function loadSettings(warn?: (message: string) => void): Settings | Problem {
	return loadConfig(FILE, warn);
}

/** Merges the changes into the stored settings. */
export function saveSettings(changes: Partial<Settings>): Problem | undefined {
	return saveConfig(FILE, changes);
}
