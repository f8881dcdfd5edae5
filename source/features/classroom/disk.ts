// The few file operations that a class folder needs. Every file there is a stranger's, and may be on NFS.
import {spawnSync} from 'node:child_process';
import * as fs from 'node:fs';
import * as v from 'valibot';
import {Problem} from '../../engine/problem.js';
import {printable} from '../../engine/text.js';
import {errorCode} from '../../system/causes.js';
import {attempt} from '../../system/files.js';
import {temporaryPathFor} from '../../system/leftovers.js';

/** Who owns a file or folder, and when it last changed. The file server sets both, so neither can be forged. */
export type Stat = {readonly uid: number; readonly changedAt: number};

/** Each reader gives undefined for anything missing or of the wrong kind, and throws for an error that may pass. */
export type Disk = {
	readonly uid: number;
	loginsOf(uids: readonly number[]): Map<number, string>;
	statFolder(path: string): Stat | undefined;
	statFile(path: string): Stat | undefined;
	list(path: string): string[];
	read(path: string): (Stat & {readonly text: string}) | undefined;
	/** Replaces a file whole, readable by everyone. */
	write(path: string, text: string): void;
	makeFolder(path: string): void;
	/** Removes a file or an empty folder. */
	remove(path: string): void;
};

export const MAX_BYTES = 64 * 1024;

/** The errors that say that there is nothing to read, as opposed to a failure of the network or the disk. */
const ABSENT = ['ENOENT', 'ENOTDIR', 'ELOOP', 'EACCES', 'EPERM', 'ENXIO', 'ENAMETOOLONG'];

function unlessAbsent<Result>(action: () => Result): Result | undefined {
	try {
		return action();
	} catch (error) {
		if (ABSENT.includes(errorCode(error))) return undefined;
		throw error;
	}
}

const statOf = ({uid, ctimeMs}: fs.Stats): Stat => ({uid, changedAt: ctimeMs});

/** Opens a path without following a link or waiting on a FIFO. Unlike `stat`, opening makes NFS ask the server. */
function withOpen<Result>(
	path: string,
	flags: number,
	use: (file: number, stats: fs.Stats) => Result,
): Result | undefined {
	return unlessAbsent(() => {
		const file = fs.openSync(path, fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK | flags);
		try {
			return use(file, fs.fstatSync(file));
		} finally {
			fs.closeSync(file);
		}
	});
}

export const REAL_DISK: Disk = {
	uid: process.geteuid?.() ?? 0,
	loginsOf(uids) {
		// Unlike /etc/passwd, getent also knows the accounts on a directory server.
		const {stdout} = spawnSync('getent', ['passwd', ...uids.map(String)], {encoding: 'utf8', timeout: 10_000});
		return new Map(
			[...(stdout ?? '').matchAll(/^([^:\n]+):[^:]*:(\d+):/gm)].map(([, login = '', uid]) => [
				Number(uid),
				printable(login),
			]),
		);
	},
	statFolder: path => withOpen(path, fs.constants.O_DIRECTORY, (_file, stats) => statOf(stats)),
	statFile(path) {
		const stats = unlessAbsent(() => fs.lstatSync(path));
		return stats?.isFile() ? statOf(stats) : undefined;
	},
	list: path => unlessAbsent(() => fs.readdirSync(path)) ?? [],
	read: path =>
		withOpen(path, 0, (file, stats) => {
			if (!stats.isFile() || stats.size > MAX_BYTES) return undefined;
			const bytes = Buffer.allocUnsafe(stats.size);
			return {...statOf(stats), text: bytes.toString('utf8', 0, fs.readSync(file, bytes))};
		}),
	write(path, text) {
		const temporary = temporaryPathFor(path);
		try {
			fs.writeFileSync(temporary, text, {flag: 'wx'});
			fs.chmodSync(temporary, 0o644);
			fs.renameSync(temporary, path);
		} catch (error) {
			attempt(() => fs.rmSync(temporary));
			throw error;
		}
	},
	makeFolder(path) {
		fs.mkdirSync(path, 0o700);
		withOpen(path, fs.constants.O_DIRECTORY, folder => fs.fchmodSync(folder, 0o755));
	},
	remove(path) {
		if (fs.lstatSync(path, {throwIfNoEntry: false})?.isDirectory()) fs.rmdirSync(path);
		else fs.rmSync(path, {force: true});
	},
};

/** NFS reports a stale handle for a file that has just been replaced. Trying again looks the name up afresh. */
export function retried<Result>(action: () => Result, tries = 3): Result {
	const result = tries > 1 ? attempt(action) : action();
	return result instanceof Problem ? retried(action, tries - 1) : result;
}

export function parse<Data>(text: string | undefined, schema: v.GenericSchema<unknown, Data>): Data | undefined {
	const result = v.safeParse(schema, text === undefined ? undefined : attempt(() => JSON.parse(text)), {
		abortEarly: true,
	});
	return result.success ? result.output : undefined;
}
