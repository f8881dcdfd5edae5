import {writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {scratch} from './program.js';

/** A folder of shell scripts, by name, to put on the path. */
export function scripts(bodies) {
	const folder = scratch();
	for (const [name, body] of Object.entries(bodies))
		writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, {mode: 0o755});
	return folder;
}

export const pathWith = folder => `${folder}:${dirname(process.execPath)}:/usr/bin:/bin`;

/** What bubblewrap does on Ubuntu 24.04, where AppArmor keeps it from making a user namespace. */
const bwrap = 'echo "bwrap: setting up uid map: Permission denied" >&2; exit 1';

/** Builds the launcher so that it asks for a system call that does not exist, as Landlock's does not on an old kernel. */
const withoutLandlock =
	'[ -f landlock.cpp ] && sed -i "s/RULESET = 444/RULESET = 9444/" landlock.cpp; exec /usr/bin/g++ "$@"';

/** The environment of a machine with bubblewrap, of one with Landlock alone, and of one with neither. */
export const MACHINES = {
	bubblewrap: () => ({}),
	landlock: () => ({PATH: pathWith(scripts({bwrap}))}),
	neither: () => ({PATH: pathWith(scripts({bwrap, 'g++': withoutLandlock}))}),
};

export const SANDBOXES = ['bubblewrap', 'landlock'];
