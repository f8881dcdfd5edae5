import {lstatSync, readdirSync, rmSync} from 'node:fs';
import {hostname} from 'node:os';
import {dirname, join} from 'node:path';
import {codeOf} from '../text/causes.js';

const DAY_MS = 24 * 60 * 60 * 1000;

const TEMPORARY = /^\.blindshot-(\w*)-(\d+)-\w+\.tmp$/;

const thisHost = (): string => hostname().replace(/\W/g, '');

/** A word that no other process, on this machine or another, is likely ever to draw. */
export function uniqueWord(): string {
	return Math.random().toString(36).slice(2, 12).padEnd(10, '0');
}

/** Where to write what is to become this file. The name says who is writing, in case the writer is killed. */
export function temporaryBeside(path: string): string {
	return join(dirname(path), `.blindshot-${thisHost()}-${process.pid}-${uniqueWord()}.tmp`);
}

function hasEnded(pid: number): boolean {
	try {
		// Signal 0 only asks whether the process is there.
		return !process.kill(pid, 0);
	} catch (error) {
		return codeOf(error) === 'ESRCH';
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
 * Removes the temporary files that killed writers left: at once if the writer ran on this machine, and otherwise after
 * a day. Outside the program's own folders, only names from `temporaryBeside` count.
 */
export function removeLeftovers(folder: string, isOwnFolder: boolean): void {
	for (const name of readdirSync(folder)) {
		if (isLeftover(folder, name, isOwnFolder)) rmSync(join(folder, name), {force: true});
	}
}
