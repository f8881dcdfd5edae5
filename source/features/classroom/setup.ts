// Making a class folder, and leaving one.
import {chmodSync, mkdirSync, readdirSync, statSync} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import {Problem} from '../../engine/problem.js';
import {attempt} from '../../system/files.js';
import {TEMPORARY} from '../../system/leftovers.js';
import {ClassFolder} from './folder.js';
import {findSchema, MARKER_NAME, NEWER, VERSION} from './formats.js';

/** In a sticky folder, such as /tmp, only its owner may remove an entry. */
const [STICKY, OPEN_TO_ALL, WRITABLE_BY_OTHERS] = [0o1000, 0o777, 0o022];

/** Makes a class in a new or empty folder. Only a new one is opened to everyone. */
export function createClass(path: string): Problem | undefined {
	return attempt(() => {
		const folder = new ClassFolder(path);
		const existing = statSync(path, {throwIfNoEntry: false});
		if (existing && readdirSync(path).length > 0)
			return folder.check() && new Problem('it is not empty. Name a new folder');
		const umask = process.umask(0o022);
		attempt(() => mkdirSync(dirname(path), {recursive: true}));
		process.umask(umask);
		if (!existing) mkdirSync(path);
		const mode = existing?.mode ?? OPEN_TO_ALL;
		if (mode & WRITABLE_BY_OTHERS && !(mode & STICKY)) chmodSync(path, mode | STICKY);
		folder.disk.write(join(path, MARKER_NAME), JSON.stringify({version: VERSION}));
		return undefined;
	});
}

/** Whether the folder's mode keeps everyone but its owner from joining. */
export function isClosed(path: string): boolean {
	return !(statSync(path).mode & WRITABLE_BY_OTHERS);
}

/** Removes the files that Blindshot wrote for this user, and then the folder that it made, if that is empty. */
export function leaveClass(folder: ClassFolder): undefined {
	const {disk} = folder;
	for (const entry of disk.list(folder.path)) {
		const [path, isNamed] = [join(folder.path, entry), folder.isNamedFor(disk.uid, entry)];
		const own = {path, uid: disk.uid};
		const owner = disk.statFolder(path)?.uid;
		// Making a folder throws if it is the file server that gave this one to someone else.
		if (isNamed && owner !== undefined && owner !== disk.uid && !folder.member(disk.uid))
			disk.remove(folder.makeOwnFolder());
		if (owner !== disk.uid) continue;
		const names = disk.list(path);
		const newer = isNamed && names.find(name => findSchema(name) && folder.read(own, name, NEWER));
		if (newer) throw new Error(`your ${newer} is from a newer Blindshot`);
		const written = names.filter(name => {
			const schema = findSchema(name);
			return schema
				? folder.read(own, name, schema)
				: isNamed && TEMPORARY.test(name) && disk.statFile(join(path, name));
		});
		for (const name of written) disk.remove(join(path, name));
		if (isNamed && written.length > 0 && disk.list(path).length === 0) disk.remove(path);
	}
}

/** The first folder above this one that other users may not pass through, if there is one. */
export function closedParentOf(path: string): string | undefined {
	const parent = resolve(path, '..');
	if (parent === path) return undefined;
	return statSync(parent).mode & 0o001 ? closedParentOf(parent) : parent;
}
