import {existsSync, renameSync} from 'node:fs';
import type * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {attempt, NO_HOME, writePrivate} from './files.js';
import {NewerFormat, readJson} from './json.js';
import {randomId} from './leftovers.js';

/** A small file of the user's preferences. It has no path if the user has no home. */
type ConfigFile<Value> = {
	readonly path: string | undefined;
	readonly version: number;
	readonly schema: v.GenericSchema<unknown, Value>;
};

/** Returns the contents, undefined if the file does not exist, or a `Problem` if it cannot be read. */
export function loadConfig<Value>({path, version, schema}: ConfigFile<Value>): Value | Problem | undefined {
	return path && existsSync(path) ? readJson(path, version, schema) : undefined;
}

/** Replaces the file's contents. A damaged file is first moved aside, and a newer release's is left alone. */
export function saveConfig(file: ConfigFile<unknown>, fields: object): Problem | undefined {
	const {path, version} = file;
	if (!path) return NO_HOME;
	const stored = loadConfig(file);
	if (stored instanceof NewerFormat) return stored;
	const moved = stored instanceof Problem && attempt(() => renameSync(path, `${path}.${randomId()}.damaged`));
	return moved || writePrivate(path, `${JSON.stringify({version, ...fields}, null, '\t')}\n`);
}
