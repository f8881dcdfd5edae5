import {existsSync, renameSync} from 'node:fs';
import * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {IDENTITY_FIELDS, type Identity, parseIdentityValue} from '../profile/identity.js';
import {attempt, NO_HOME, writePrivate} from './files.js';
import {NewerFormat, parsedText, readJson} from './json.js';
import {uniqueWord} from './leftovers.js';
import {PROFILE_PATH} from './paths.js';

export {NewerFormat, PROFILE_PATH};

const VERSION = 1;

const PROFILE = v.object({
	version: v.literal(VERSION),
	...v.entriesFromList(IDENTITY_FIELDS, v.optional(parsedText(parseIdentityValue))),
});

function setFields(identity: Identity): Identity {
	return Object.fromEntries(IDENTITY_FIELDS.filter(field => identity[field]).map(field => [field, identity[field]]));
}

/** The stored identity, which is empty if there is none; or why it cannot be read. */
export function loadProfile(): Identity | Problem {
	const profile = PROFILE_PATH && existsSync(PROFILE_PATH) ? readJson(PROFILE_PATH, VERSION, PROFILE) : {};
	return profile instanceof Problem ? profile : setFields(profile);
}

/** Stores the identity. A damaged profile is first moved aside, and a newer release's is left alone. */
export function saveProfile(identity: Identity): Problem | undefined {
	const path = PROFILE_PATH;
	if (!path) return NO_HOME;
	const stored = loadProfile();
	if (stored instanceof NewerFormat) return stored;
	const moved = stored instanceof Problem && attempt(() => renameSync(path, `${path}.${uniqueWord()}.damaged`));
	return moved || writePrivate(path, `${JSON.stringify({version: VERSION, ...setFields(identity)}, null, '\t')}\n`);
}
