// Making a class folder, and remembering which one the user is in.
import {chmodSync, mkdirSync, readdirSync, statSync} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import {Problem} from '../engine/problem.js';
import {attempt} from '../storage/files.js';
import {REAL_DISK} from './disk.js';
import {MARKER_NAME, VERSION} from './formats.js';

/** Anyone may add an entry, and only its owner may remove it, as in /tmp. */
const SHARED_AND_STICKY = 0o1777;

/** Makes a class folder. One that already holds anything else is refused, since everyone could then write to it. */
export function createClass(path: string): Problem | undefined {
	return attempt(() => {
		const umask = process.umask(0o022);
		attempt(() => mkdirSync(dirname(path), {recursive: true}));
		process.umask(umask);
		if (!statSync(path, {throwIfNoEntry: false})) mkdirSync(path);
		const names = readdirSync(path);
		if (names.length > 0 && !names.includes(MARKER_NAME)) return new Problem('it is not empty. Name a new folder');
		if (names.length === 0) REAL_DISK.write(join(path, MARKER_NAME), JSON.stringify({version: VERSION}));
		chmodSync(path, SHARED_AND_STICKY);
		return undefined;
	});
}

/** The first folder above this one that other users may not pass through, if there is one. */
export function closedParentOf(path: string): string | undefined {
	const parent = resolve(path, '..');
	if (parent === path) return undefined;
	return statSync(parent).mode & 0o001 ? closedParentOf(parent) : parent;
}
