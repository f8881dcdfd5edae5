import {resolve} from 'node:path';
import {Problem} from '../../engine/problem.js';
import {type ConfigFile, loadConfig, saveConfig} from '../../saves/config-file.js';
import {CLASS_PATH} from '../../system/paths.js';

const FILE: ConfigFile<{folder?: string}> = {
	path: CLASS_PATH,
	version: 1,
	parsers: {folder: text => text},
	normalise: values => values,
};

/** The folder of the user's class, if they have one. `BLINDSHOT_CLASS` overrides the one that they joined. */
export function loadClassPath(): string | Problem | undefined {
	if (process.env.BLINDSHOT_CLASS) return resolve(process.env.BLINDSHOT_CLASS);
	const stored = loadConfig(FILE);
	return stored instanceof Problem ? new Problem(`Cannot read ${CLASS_PATH}: ${stored.message}.`) : stored.folder;
}

export function saveClassPath(folder: string | undefined): Problem | undefined {
	return saveConfig(FILE, {folder});
}
