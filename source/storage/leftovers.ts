import {lstatSync, readdirSync, rmSync} from 'node:fs';
import {hostname} from 'node:os';
import {dirname, join} from 'node:path';
import {errorCode} from '../text/causes.js';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Matches the names from `temporaryPathFor`. */
export const TEMPORARY: RegExp = /^\.blindshot-(\w*)-(\d+)-\w+\.tmp$/;

const thisHost = (): string => hostname().replace(/\W/g, '');

/** Ten random letters and digits, to make a file name unique. */
export function randomId(): string {
	return Math.random().toString(36).slice(2, 12).padEnd(10, '0');
}

/** A temporary path in the same folder. It names the host and process, so that `removeLeftovers` can clean up. */
export function temporaryPathFor(path: string): string {
	return join(dirname(path), `.blindshot-${thisHost()}-${process.pid}-${randomId()}.tmp`);
}

function hasEnded(pid: number): boolean {
	try {
		// Signal 0 only checks that the process exists.
		return !process.kill(pid, 0);
	} catch (error) {
		return errorCode(error) === 'ESRCH';
	}
}

function isLeftover(folder: string, name: string, isOwnFolder: boolean): boolean {
	const [, host, pid] = TEMPORARY.exec(name) ?? [];
	if (!pid && !(isOwnFolder && name.endsWith('.tmp'))) return false;
	if (host === thisHost() && hasEnded(Number(pid))) return true;
	const stats = lstatSync(join(folder, name), {throwIfNoEntry: false});
	return stats?.isFile() === true && Math.abs(Date.now() - stats.mtimeMs) > DAY_MS;
}

/**
 * Deletes temporary files left by killed processes: at once if the process ran on this machine, otherwise after a day.
 * Any `.tmp` file counts in the program's own folders; elsewhere, only names from `temporaryPathFor` do.
 */
export function removeLeftovers(folder: string, isOwnFolder: boolean): void {
	for (const name of readdirSync(folder)) {
		if (isLeftover(folder, name, isOwnFolder)) rmSync(join(folder, name), {force: true});
	}
}
