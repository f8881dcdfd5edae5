import {Problem} from '../engine/problem.js';
import type {CommandLine} from '../features/feature.js';
import {configPath, loadConfig, saveConfig} from '../saves/config-file.js';
import {isDamaged} from '../saves/json.js';
import {bannerLines, identityFlags, identityFrom, PROFILE, readProfile} from '../saves/profile.js';
import {Failure, STATUS, warn} from '../system/failure.js';
import {printLines} from '../system/output.js';

/** `blindshot profile`: stores the fields that flags give, and shows the identity. */
export async function run({flags}: CommandLine): Promise<number> {
	const changes = identityFlags(flags);
	const isChanging = Object.keys(changes).length > 0;
	const stored = isChanging ? loadConfig(PROFILE) : await readProfile();
	if (isChanging) {
		const problem = saveConfig(PROFILE, changes);
		const path = configPath(PROFILE);
		const file = path ? ` ${path}` : '';
		if (problem) throw new Failure(`Cannot save the profile${file}: ${problem.message}.`);
		if (stored instanceof Problem && isDamaged(stored))
			warn(`The old profile is kept beside ${path}, since ${stored.message}.`);
	}
	await printLines(bannerLines(identityFrom(flags, isChanging ? loadConfig(PROFILE, warn) : stored)));
	return stored instanceof Problem && !isChanging ? STATUS.failed : STATUS.ok;
}
