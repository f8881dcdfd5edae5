import {userInfo} from 'node:os';
import {Problem} from '../engine/problem.js';
import {isLongerThan, isPrintable, MAX_NAME_LENGTH, printable} from '../engine/text.js';
import {accept, warn} from '../system/failure.js';
import type {Flags} from '../system/flags.js';
import type {ConfigFile} from './config-file.js';

/** The banner's fields, in its order. */
export const IDENTITY_FIELDS = ['name', 'euid', 'email', 'department', 'course'] as const;

export type IdentityField = (typeof IDENTITY_FIELDS)[number];

/** Who is playing. Any field may be missing. */
export type Identity = Readonly<Partial<Record<IdentityField, string>>>;

export const IDENTITY_LABELS: Readonly<Record<IdentityField, string>> = {
	name: 'Name',
	euid: 'EUID',
	email: 'E-mail',
	department: 'Department',
	course: 'Course',
};

/** Checks and trims one field's value. An empty value means that the field is not set. */
export function parseIdentityValue(text: string): string | Problem {
	const value = text.trim();
	if (!isPrintable(value)) return new Problem('Control characters are not allowed. Use plain text.');
	if (isLongerThan(value, MAX_NAME_LENGTH)) return new Problem(`Use at most ${MAX_NAME_LENGTH} characters.`);
	return value;
}

/** The stored identity. Pass it to `loadConfig` or `saveConfig`. */
export const PROFILE: ConfigFile<Identity> = {
	name: 'profile.json',
	parsers: Object.fromEntries(IDENTITY_FIELDS.map(field => [field, parseIdentityValue])),
	defaults: {},
};

/** A label and a value for every field, with "not set" for the missing ones. */
export function identityRows(identity: Identity): [label: string, value: string][] {
	return IDENTITY_FIELDS.map(field => [IDENTITY_LABELS[field], identity[field] || 'not set']);
}

/** The banner that Paintball opens with, one line for each field. */
export function bannerLines(identity: Identity): string[] {
	return identityRows(identity).map(([label, value]) => `${`${label}:`.padEnd(12)}${value}`);
}

/** The name sent to a remote player: the profile's name, or else the EUID. */
export function playerName({name, euid}: Identity): string {
	return name || euid?.slice(0, MAX_NAME_LENGTH) || 'Player';
}

export function loginName(): string {
	try {
		return printable(userInfo().username);
	} catch {
		// A user with no entry in the password database, as in some containers.
		return printable(process.env.LOGNAME ?? process.env.USER ?? '');
	}
}

/** The identity fields that the command line gives. */
export function identityFlags(flags: Flags): Identity {
	return Object.fromEntries(
		IDENTITY_FIELDS.flatMap(field => {
			const text = flags[field];
			return text === undefined ? [] : [[field, accept(field, parseIdentityValue(text))]];
		}),
	);
}

/** The stored profile, overridden by the flags. The login name replaces a missing EUID. */
export function identityFrom(flags: Flags, profile: Identity | Problem): Identity {
	const identity = {...(profile instanceof Problem ? {} : profile), ...identityFlags(flags)};
	return {...identity, euid: identity.euid || loginName()};
}

/** The stored identity. If it cannot be read, stderr says why, and the command goes on without it. */
export async function readProfile(): Promise<Identity | Problem> {
	const {configPath, loadConfig} = await import('./config-file.js');
	const profile = loadConfig(PROFILE, warn);
	if (profile instanceof Problem) {
		const {isDamaged, NewerFormat} = await import('./json.js');
		const otherwise = `${profile instanceof NewerFormat ? 'Upgrade' : 'Try again'}, or use the identity flags.`;
		const fix = isDamaged(profile) ? 'Set it again with blindshot profile --name NAME.' : otherwise;
		warn(`Ignoring the profile ${configPath(PROFILE)}: ${profile.message}. ${fix}`);
	}
	return profile;
}
