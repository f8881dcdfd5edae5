import {renameSync} from 'node:fs';
import * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {quote} from '../engine/text.js';
import {attempt, isAbsent, NO_HOME, writePrivate} from '../system/files.js';
import {randomId} from '../system/leftovers.js';
import {NewerFormat, readJson, Unreadable} from './json.js';

/** A small file of the user's preferences, who may have typed it. It has no path if the user has no home. */
export type ConfigFile<Values> = {
	readonly path: string | undefined;
	readonly version: number;
	readonly parsers: Readonly<Record<string, (text: string) => unknown>>;
	/** Fills in the defaults, and leaves out what need not be stored. */
	normalise(values: Partial<Values>): Values;
};

/** The fields that were understood, and the others, each with a warning that says why. */
type Config<Values> = {
	readonly values: Values;
	readonly ignored: readonly {key: string; value: unknown; warning: string}[];
};

/** Finds a field's name, whatever the key's case and punctuation. */
function nameOf(key: string, fields: object): string | undefined {
	return Object.keys(fields).find(name => name.toLowerCase() === key.toLowerCase().replace(/[-_ ]/g, ''));
}

/** Reads each field that it can. A missing file has none. Returns a `Problem` if the whole file cannot be read. */
function readConfig<Values>({path, version, parsers, normalise}: ConfigFile<Values>): Config<Values> | Problem {
	const schema = v.pipe(
		v.custom(data => !Array.isArray(data)),
		v.looseObject({version: v.optional(v.picklist([version, String(version)]))}),
	);
	const data = !path || isAbsent(path) ? {} : readJson(path, version, schema);
	if (data instanceof Problem) return data;
	const values: Record<string, unknown> = {};
	const ignored = Object.entries(data).flatMap(([key, value]) => {
		if (key === 'version' || value === null) return [];
		const ignore = (reason: string) => [{key, value, warning: `Ignoring ${quote(key)} in ${path}. ${reason}`}];
		const name = nameOf(key, parsers);
		if (!name) return ignore(`The fields are ${Object.keys(parsers).join(', ')}.`);
		if (typeof value === 'object') return ignore('Use a single value.');
		const parsed = parsers[name]?.(String(value));
		if (parsed instanceof Problem) return ignore(parsed.message);
		values[name] = parsed;
		return [];
	});
	return {values: normalise(values as Partial<Values>), ignored};
}

/** The file's values, or why it cannot be read. `warn` is told of each field that is ignored. */
export function loadConfig<Values>(file: ConfigFile<Values>, warn?: (message: string) => void): Values | Problem {
	const config = readConfig(file);
	if (config instanceof Problem) return config;
	for (const {warning} of config.ignored) warn?.(warning);
	return config.values;
}

/** Whether the contents are at fault, and not the system or the age of this release. */
export function isDamaged(problem: Problem): boolean {
	return !(problem instanceof NewerFormat || problem instanceof Unreadable);
}

/** Merges the changes into the file, and keeps any ignored field that they do not set. A damaged file is moved aside. */
export function saveConfig<Values extends object>(
	file: ConfigFile<Values>,
	changes: Partial<Values>,
): Problem | undefined {
	const {path, version} = file;
	if (!path) return NO_HOME;
	const stored = readConfig(file);
	if (stored instanceof Problem) {
		const problem = isDamaged(stored) ? attempt(() => renameSync(path, `${path}.${randomId()}.damaged`)) : stored;
		if (problem) return problem;
	}
	const {values, ignored} = stored instanceof Problem ? {values: {}, ignored: []} : stored;
	const kept = ignored.filter(({key}) => !nameOf(key, changes)).map(({key, value}) => [key, value]);
	const fields = {version, ...file.normalise({...values, ...changes}), ...Object.fromEntries(kept)};
	return writePrivate(path, `${JSON.stringify(fields, null, '\t')}\n`);
}
