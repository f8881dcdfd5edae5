import type {Problem} from '../engine/problem.js';
import {PROFILE_PATH} from '../system/paths.js';
import {type ConfigFile, isDamaged, loadConfig, saveConfig} from './config-file.js';
import {IDENTITY_FIELDS, type Identity, parseIdentityValue} from './identity.js';
import {NewerFormat} from './json.js';

export {isDamaged, NewerFormat, PROFILE_PATH};

const FILE: ConfigFile<Identity> = {
	path: PROFILE_PATH,
	version: 1,
	parsers: Object.fromEntries(IDENTITY_FIELDS.map(field => [field, parseIdentityValue])),
	normalise: identity =>
		Object.fromEntries(IDENTITY_FIELDS.filter(field => identity[field]).map(field => [field, identity[field]])),
};

/** Returns the stored identity (empty if there is none), or a `Problem` if it cannot be read. */
export function loadProfile(warn?: (message: string) => void): Identity | Problem {
	return loadConfig(FILE, warn);
}

/** Merges the changes into the stored identity. An empty field is removed. */
export function saveProfile(changes: Identity): Problem | undefined {
	return saveConfig(FILE, changes);
}
