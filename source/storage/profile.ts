import * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {IDENTITY_FIELDS, type Identity, parseIdentityValue} from '../profile/identity.js';
import {loadConfig, saveConfig} from './config-file.js';
import {NewerFormat, parsedText} from './json.js';
import {PROFILE_PATH} from './paths.js';

export {NewerFormat, PROFILE_PATH};

const VERSION = 1;

const PROFILE = v.object({
	version: v.literal(VERSION),
	...v.entriesFromList(IDENTITY_FIELDS, v.optional(parsedText(parseIdentityValue))),
});

const FILE = {path: PROFILE_PATH, version: VERSION, schema: PROFILE};

function nonEmptyFields(identity: Identity): Identity {
	return Object.fromEntries(IDENTITY_FIELDS.filter(field => identity[field]).map(field => [field, identity[field]]));
}

/** Returns the stored identity (empty if there is none), or a `Problem` if it cannot be read. */
export function loadProfile(): Identity | Problem {
	const profile = loadConfig(FILE) ?? {};
	return profile instanceof Problem ? profile : nonEmptyFields(profile);
}

export function saveProfile(identity: Identity): Problem | undefined {
	return saveConfig(FILE, nonEmptyFields(identity));
}
