import {userInfo} from 'node:os';
import {IDENTITY_FIELDS, type Identity, parseIdentityValue} from '../engine/identity.js';
import {printable} from '../engine/text.js';
import {accept} from './failure.js';
import type {Flags} from './flags.js';

function loginName(): string {
	try {
		return userInfo().username;
	} catch {
		// A user with no entry in the password database, as in some containers.
		return printable(process.env.LOGNAME ?? process.env.USER ?? '');
	}
}

/** The identity fields that the flags give. */
export function identityFlags(flags: Flags): Identity {
	return Object.fromEntries(
		IDENTITY_FIELDS.flatMap(field => {
			const text = flags[field];
			return text === undefined ? [] : [[field, accept(field, parseIdentityValue(text))]];
		}),
	);
}

/** Who is playing. The EUID defaults to the login name. */
export function identityFrom(flags: Flags): Identity {
	const identity = identityFlags(flags);
	return {...identity, euid: identity.euid || loginName()};
}
