import {resolve} from 'node:path';
import {Problem} from '../../engine/problem.js';
import {type ConfigFile, configPath, loadConfig, saveConfig} from '../../saves/config-file.js';

const FILE: ConfigFile<{folder?: string}> = {
	name: 'class.json',
	parsers: {folder: text => text},
	defaults: {},
};

/** The folder of the user's class, if they have one. `BLINDSHOT_CLASS` overrides the one that they joined. */
export function loadClassPath(): string | Problem | undefined {
	if (process.env.BLINDSHOT_CLASS) return resolve(process.env.BLINDSHOT_CLASS);
	const stored = loadConfig(FILE);
	return stored instanceof Problem ? new Problem(`Cannot read ${configPath(FILE)}: ${stored.message}.`) : stored.folder;
}

export function saveClassPath(folder: string | undefined): Problem | undefined {
	return saveConfig(FILE, {folder});
}
