import {renameSync} from 'node:fs';
import {join} from 'node:path';
import * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {quote} from '../engine/text.js';
import {attempt, isAbsent, NO_HOME, writePrivate} from '../system/files.js';
import {randomId} from '../system/leftovers.js';
import {CONFIG_PATH} from '../system/paths.js';
import {isDamaged, readJson} from './json.js';

/** Describes a small JSON file in the config folder. The user may have typed it, so each field is read on its own. */
export type ConfigFile<Values> = {
	readonly name: string;
	readonly parsers: Readonly<Record<string, (text: string) => unknown>>;
	readonly defaults: Values;
};

const VERSION = 1;

const SCHEMA = v.pipe(
	v.custom(data => !Array.isArray(data)),
	v.looseObject({version: v.optional(v.picklist([VERSION, String(VERSION)]))}),
);

/** The file's path, or undefined if the user has no home folder. */
export function configPath({name}: ConfigFile<unknown>): string | undefined {
	return CONFIG_PATH && join(CONFIG_PATH, name);
}

/** Finds a field's name, whatever the key's case and punctuation. */
function findField(key: string, fields: object): string | undefined {
	return Object.keys(fields).find(name => name.toLowerCase() === key.toLowerCase().replace(/[-_ ]/g, ''));
}

type OnIgnored = (warning: string, key: string, value: unknown) => void;

/** Reads each field that it can, and calls `onIgnored` for the others. */
function readConfig<Values>(file: ConfigFile<Values>, onIgnored: OnIgnored): Values | Problem {
	const {parsers, defaults} = file;
	const path = configPath(file);
	const data = !path || isAbsent(path) ? {} : readJson(path, VERSION, SCHEMA);
	if (data instanceof Problem) return data;
	const values: Record<string, unknown> = {};
	for (const [key, value] of Object.entries(data)) {
		if (key === 'version' || value === null) continue;
		const ignore = (reason: string) => onIgnored(`Ignoring ${quote(key)} in ${path}. ${reason}`, key, value);
		const name = findField(key, parsers);
		const parsed =
			typeof value === 'object' ? new Problem('Use a single value.') : name && parsers[name]?.(String(value));
		if (!name) ignore(`The fields are ${Object.keys(parsers).join(', ')}.`);
		else if (parsed instanceof Problem) ignore(parsed.message);
		else if (parsed !== '') values[name] = parsed;
	}
	return {...defaults, ...values};
}

/** The file's values over its defaults, or why it cannot be read. `warn` is told of each field that is ignored. */
export function loadConfig<Values>(file: ConfigFile<Values>, warn?: (message: string) => void): Values | Problem {
	return readConfig(file, warning => warn?.(warning));
}

/** Merges the changes into the file, and removes empty fields. Bad fields stay, and a damaged file is moved aside. */
export function saveConfig<Values>(file: ConfigFile<Values>, changes: Partial<Values>): Problem | undefined {
	const path = configPath(file);
	if (!path) return NO_HOME;
	const ignored: [string, unknown][] = [];
	const stored = readConfig(file, (_warning, key, value) => findField(key, changes) || ignored.push([key, value]));
	if (stored instanceof Problem) {
		const problem = isDamaged(stored) ? attempt(() => renameSync(path, `${path}.${randomId()}.damaged`)) : stored;
		if (problem) return problem;
	}
	const values = Object.entries({...(stored instanceof Problem ? file.defaults : stored), ...changes});
	const fields = Object.fromEntries([['version', VERSION], ...values.filter(([, value]) => value !== ''), ...ignored]);
	return writePrivate(path, `${JSON.stringify(fields, null, '\t')}\n`);
}
