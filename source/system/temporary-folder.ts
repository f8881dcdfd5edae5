import {spawnSync} from 'node:child_process';
import {existsSync, lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync} from 'node:fs';
import {hostname, tmpdir} from 'node:os';
import {join} from 'node:path';

/** A folder's name says which process made it, so that a later run can tell whether it is still in use. */
const PREFIX = `blindshot-${hostname()}-`;

const inUse = new Set<string>();

export function removeTemporaryFolder(folder: string): void {
	inUse.delete(folder);
	try {
		rmSync(folder, {recursive: true, force: true});
	} catch {
		// A program has taken away its folders' permissions, or nested them deeper than Node can follow.
		spawnSync('/bin/sh', ['-c', 'PATH=$PATH:/usr/bin:/bin; chmod -R u+rwx "$0"; rm -rf "$0"', folder]);
	}
}

/** Removes the user's temporary folders whose process was killed before it could. */
function removeAbandoned(root: string): void {
	for (const name of readdirSync(root).filter(name => name.startsWith(PREFIX))) {
		const pid = /^(\d+)-\w{6}$/.exec(name.slice(PREFIX.length))?.[1];
		const stats = lstatSync(join(root, name), {throwIfNoEntry: false});
		const isOurs = pid && stats?.isDirectory() && stats.uid === process.getuid?.();
		if (isOurs && !existsSync(`/proc/${pid}`)) removeTemporaryFolder(join(root, name));
	}
}

let root: string | undefined;

/**
 * Makes a private folder, which is removed on exit at the latest. Write to it synchronously, since a write that is still
 * pending at exit can leave the folder behind.
 */
export function makeTemporaryFolder(): string {
	if (!root) {
		root = realpathSync(tmpdir());
		if (process.platform === 'linux') removeAbandoned(root);
		process.on('exit', () => inUse.forEach(removeTemporaryFolder));
	}
	const folder = mkdtempSync(join(root, `${PREFIX}${process.pid}-`));
	inUse.add(folder);
	return folder;
}

/** Runs `use` with a new temporary folder, and removes the folder afterwards. */
export async function inTemporaryFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
	const folder = makeTemporaryFolder();
	try {
		return await use(folder);
	} finally {
		removeTemporaryFolder(folder);
	}
}
