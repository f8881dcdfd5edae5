import {
	accessSync,
	closeSync,
	constants,
	fchmodSync,
	fchownSync,
	fstatSync,
	fsyncSync,
	lstatSync,
	mkdirSync,
	openSync,
	readlinkSync,
	readSync,
	realpathSync,
	renameSync,
	rmSync,
	type Stats,
	statSync,
} from 'node:fs';
import {dirname, resolve} from 'node:path';
import {Problem} from '../engine/problem.js';
import {printable} from '../engine/text.js';
import {errorCode, errorReason} from './causes.js';
import {decodeText} from './encoding.js';
import {removeLeftovers, temporaryPathFor} from './leftovers.js';
import {writeAll} from './output.js';

/** The error to report when `paths.ts` finds no folder to store files in. */
export const NO_HOME: Problem = new Problem('there is no home folder');

/** Runs a file operation. Returns its result, or a `Problem` with a short reason if it throws. */
export function attempt<Result>(action: () => Result): Result | Problem {
	try {
		return action();
	} catch (error) {
		return new Problem(printable(errorReason(error)));
	}
}

function withFile<Result>(descriptor: number, use: (descriptor: number) => Result): Result {
	try {
		return use(descriptor);
	} finally {
		closeSync(descriptor);
	}
}

/** Whether nothing is at this path. Unlike `existsSync`, it does not treat an error such as EACCES as absence. */
export function isAbsent(path: string): boolean {
	try {
		return !statSync(path);
	} catch (error) {
		return ['ENOENT', 'ENOTDIR'].includes(errorCode(error));
	}
}

/** Makes a change to a folder's entries survive a power cut. Failures are ignored: some systems cannot do it. */
function syncFolder(path: string): void {
	attempt(() => withFile(openSync(path, 'r'), fsyncSync));
}

export function renameDurably(from: string, to: string): void {
	renameSync(from, to);
	for (const folder of new Set([dirname(to), dirname(from)])) syncFolder(folder);
}

/** The largest file that is read, in bytes. */
export const MAX_FILE_BYTES = 1024 * 1024;

let buffer: Buffer | undefined;

/** Reads at most `MAX_FILE_BYTES` + 1 bytes of a file, or throws. The next call overwrites the returned buffer. */
export type Reader = (path: string) => Uint8Array;

/** Reads a file that the user named, which may be a pipe. */
export function readUserFile(path: string): Uint8Array {
	buffer ??= Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
	const bytes = buffer;
	return withFile(openSync(path, 'r'), file => {
		let length = 0;
		for (let count = 1; count > 0 && length < bytes.length; length += count) {
			count = readSync(file, bytes, length, bytes.length - length, null);
		}
		return bytes.subarray(0, length);
	});
}

/** Reads one of the program's own files. Refuses a pipe or a device, since opening one could block for ever. */
export function readPrivate(path: string): Uint8Array {
	const stats = statSync(path);
	if (!stats.isFile() && !stats.isDirectory()) throw new Error('it is not an ordinary file');
	return readUserFile(path);
}

/** Resolves symbolic links. Unlike `realpath`, it works when the target does not exist yet. */
function followLinks(path: string): string {
	if (!lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink()) return path;
	// Throws ELOOP if the links form a cycle.
	statSync(path, {throwIfNoEntry: false});
	return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Copies another file's group, mode and owner. Failures are ignored: some file systems support none of them. */
function copyPermissions(file: number, {uid, gid, mode}: Stats): void {
	attempt(() => fchownSync(file, -1, gid));
	attempt(() => fchmodSync(file, mode));
	attempt(() => fchownSync(file, uid, -1));
}

const cleanedFolders = new Set<string>();

/**
 * Replaces a file atomically: a kill or a full disk leaves the old contents. The `atomically` package would not do,
 * since it ignores short writes and installs signal handlers.
 */
function replaceFile(path: string, text: string, mode: number, replaced?: Stats): void {
	const target = followLinks(path);
	const folder = dirname(target);
	if (!cleanedFolders.has(folder)) attempt(() => removeLeftovers(folder));
	cleanedFolders.add(folder);
	const temporary = temporaryPathFor(target);
	try {
		withFile(openSync(temporary, 'wx', mode), file => {
			if (replaced) copyPermissions(file, replaced);
			writeAll(file, text);
			fsyncSync(file);
		});
		renameDurably(temporary, target);
	} catch (error) {
		attempt(() => rmSync(temporary));
		throw error;
	}
}

/** Creates a folder and its parents, owner-only. Node's `recursive` option misreports a read-only disk and can hang. */
export function makePrivateFolder(path: string): void {
	if (statSync(path, {throwIfNoEntry: false})?.isDirectory()) return;
	if (dirname(path) !== path) makePrivateFolder(dirname(path));
	try {
		mkdirSync(path, 0o700);
		syncFolder(dirname(path));
	} catch (error) {
		// Another process may have just created it.
		if (errorCode(error) !== 'EEXIST' || !statSync(path).isDirectory()) throw error;
	}
}

/** Writes one of the program's own files atomically, readable only by its owner. */
export function writePrivate(path: string, text: string): Problem | undefined {
	return attempt(() => {
		makePrivateFolder(dirname(path));
		replaceFile(path, text, 0o600);
		return undefined;
	});
}

/** The descriptor of stdout or stderr, if it is redirected to this very file. */
function redirectedDescriptor(file: Stats): number | undefined {
	if (!file.isFile()) return undefined;
	return [1, 2].find(descriptor => fstatSync(descriptor).ino === file.ino && fstatSync(descriptor).dev === file.dev);
}

/** True for a device, a pipe or the program's redirected output. These are written in place, never replaced. */
export function isStream(file: Stats): boolean {
	return !file.isFile() || redirectedDescriptor(file) !== undefined;
}

/** Writes a file that the user named, keeping its links and mode. The write is atomic unless the file is a stream. */
export function writeUserFile(path: string, text: string): Problem | undefined {
	return attempt(() => {
		const existing = statSync(path, {throwIfNoEntry: false});
		const output = existing && redirectedDescriptor(existing);
		if (output) writeAll(output, text);
		else if (existing && isStream(existing)) withFile(openSync(path, 'w'), file => writeAll(file, text));
		else replaceFile(path, text, existing?.mode ?? 0o666, existing);
		return undefined;
	});
}

/** In a folder with this mode bit, such as /tmp, only root and the folder's or file's owner may replace a file. */
const STICKY = 0o1000;

/** Why `writeUserFile` would fail, or would overwrite a file that does not start with `heading`. It changes nothing. */
export function checkWritable(path: string, heading = ''): Problem | undefined {
	return attempt(() => {
		const existing = statSync(path, {throwIfNoEntry: false});
		if (existing?.isDirectory()) return new Problem('it is a folder');
		if (existing) accessSync(path, constants.W_OK);
		if (existing && isStream(existing)) return undefined;
		// The system lets root write to any file.
		if (existing && !(existing.mode & 0o222)) return new Problem('it is read-only');
		if (existing?.size && !decodeText(readUserFile(path)).startsWith(heading)) {
			return new Problem('it holds something else, which would be lost');
		}
		// The file is replaced by a rename, which needs the right to write to its folder.
		const folder = dirname(followLinks(path));
		accessSync(folder, constants.W_OK);
		const {mode, uid} = statSync(folder);
		const isProtected = existing && mode & STICKY && ![0, uid, existing.uid].includes(process.geteuid?.() ?? 0);
		return isProtected ? new Problem('it belongs to another user') : undefined;
	});
}
