import {lstatSync, readdirSync, rmSync} from 'node:fs';
import {hostname} from 'node:os';
import {dirname, join} from 'node:path';
import {errorCode} from './causes.js';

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

function isLeftover(folder: string, name: string): boolean {
	const [, host, pid] = TEMPORARY.exec(name) ?? [];
	const stats = pid ? lstatSync(join(folder, name), {throwIfNoEntry: false}) : undefined;
	if (!stats?.isFile()) return false;
	return (host === thisHost() && hasEnded(Number(pid))) || Math.abs(Date.now() - stats.mtimeMs) > DAY_MS;
}

/** Deletes the temporary files of killed processes: at once if the process ran on this machine, otherwise after a day. */
export function removeLeftovers(folder: string): void {
	for (const name of readdirSync(folder)) {
		if (isLeftover(folder, name)) rmSync(join(folder, name), {force: true});
	}
}
