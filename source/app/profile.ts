import {Problem} from '../engine/problem.js';
import {bannerLines} from '../saves/identity.js';
import {isDamaged, loadProfile, PROFILE_PATH, saveProfile} from '../saves/profile-file.js';
import {Failure, STATUS, warn} from '../system/failure.js';
import {printLines} from '../system/output.js';
import type {CommandLine} from './flags.js';
import {identityFlags, identityFrom, readProfile} from './identity.js';

/** `blindshot profile`: stores the fields that flags give, and shows the identity. */
export async function run({flags}: CommandLine): Promise<number> {
	const changes = identityFlags(flags);
	const isChanging = Object.keys(changes).length > 0;
	const stored = isChanging ? loadProfile() : await readProfile();
	if (isChanging) {
		const problem = saveProfile(changes);
		const file = PROFILE_PATH ? ` ${PROFILE_PATH}` : '';
		if (problem) throw new Failure(`Cannot save the profile${file}: ${problem.message}.`);
		if (stored instanceof Problem && isDamaged(stored))
			warn(`The old profile is kept beside ${PROFILE_PATH}, since ${stored.message}.`);
	}
	await printLines(bannerLines(identityFrom(flags, isChanging ? loadProfile(warn) : stored)));
	return stored instanceof Problem && !isChanging ? STATUS.failed : STATUS.ok;
}
