import {userInfo} from 'node:os';
import {Problem} from '../engine/problem.js';
import {printable} from '../engine/text.js';
import {accept, warn} from '../system/failure.js';
import type {Flags} from '../system/flags.js';
import {IDENTITY_FIELDS, type Identity, PROFILE, parseIdentityValue} from './profile.js';

export function loginName(): string {
	try {
		return printable(userInfo().username);
	} catch {
		// A user with no entry in the password database, as in some containers.
		return printable(process.env.LOGNAME ?? process.env.USER ?? '');
	}
}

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
