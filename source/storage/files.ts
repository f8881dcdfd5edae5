import {
	closeSync,
	fstatSync,
	fsyncSync,
	mkdirSync,
	openSync,
	readSync,
	realpathSync,
	renameSync,
	rmSync,
	type Stats,
	statSync,
	writeFileSync,
} from 'node:fs';
import {constants} from 'node:os';
import {dirname} from 'node:path';
import {Problem} from '../engine/problem.js';
import {printable} from '../engine/text.js';
import {decodeText} from '../text/encoding.js';

const CAUSES: Readonly<Record<string, string>> = {
	EACCES: 'permission denied',
	EPERM: 'permission denied',
	EDQUOT: 'the disk quota is used up',
	ENOSPC: 'the disk is full',
	EFBIG: 'the file size limit is reached',
	EROFS: 'the disk is read-only',
	ENOENT: 'no such file or folder',
	EISDIR: 'it is a folder',
	ENOTDIR: 'a file is in the way of a folder',
	EEXIST: 'a file is in the way of a folder',
};

/** Why nothing can be stored where `paths.ts` finds no folder. */
export const NO_HOME: Problem = new Problem('there is no home folder');

/** The action's result, or in a few plain words why the file system refused it. */
export function attempt<Result>(action: () => Result): Result | Problem {
	try {
		return action();
	} catch (error) {
		const {code = '', errno = 0, message} = error as NodeJS.ErrnoException;
		// Older Nodes have no name for a quota error.
		return new Problem(CAUSES[errno === -constants.errno.EDQUOT ? 'EDQUOT' : code] ?? printable(message));
	}
}

/** The largest file that is read, in bytes. */
export const MAX_FILE_BYTES = 1024 * 1024;

let buffer: Buffer | undefined;

/** A file's bytes, valid until the next call. It stops one past the limit, so that a huge file is refused at once. */
export function readBounded(path: string): Uint8Array {
	buffer ??= Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
	const file = openSync(path, 'r');
	try {
		let length = 0;
		for (let count = 1; count > 0 && length < buffer.length; length += count) {
			count = readSync(file, buffer, length, buffer.length - length, null);
		}
		return buffer.subarray(0, length);
	} finally {
		closeSync(file);
	}
}

/** A word that no other process, on this machine or another, is likely ever to draw. */
export function uniqueWord(): string {
	return Math.random().toString(36).slice(2, 12).padEnd(10, '0');
}

/**
 * Puts the whole text at the path or leaves it as it was, even if the process is killed or the disk fills.
 * The `atomically` package is no substitute: it ignores a short write, and takes over the process's signals.
 */
function replaceFile(path: string, text: string, mode: number): void {
	const temporary = `${path}.${uniqueWord()}.tmp`;
	const file = openSync(temporary, 'wx', mode);
	try {
		try {
			writeFileSync(file, text);
			fsyncSync(file);
		} finally {
			closeSync(file);
		}
		renameSync(temporary, path);
	} catch (error) {
		rmSync(temporary, {force: true});
		throw error;
	}
}

/** Makes a folder that only its owner can open. */
export function makePrivateFolder(path: string): void {
	mkdirSync(path, {recursive: true, mode: 0o700});
}

/** Writes one of the program's own files, atomically and for its owner alone. */
export function writePrivate(path: string, text: string): Problem | undefined {
	return attempt(() => {
		makePrivateFolder(dirname(path));
		replaceFile(path, text, 0o600);
		return undefined;
	});
}

/** The descriptor of stdout or stderr, if it is redirected to this very file. */
function ownOutput(file: Stats): number | undefined {
	return [1, 2].find(descriptor => fstatSync(descriptor).ino === file.ino && fstatSync(descriptor).dev === file.dev);
}

/** Whether the file must be written to and never replaced: a device, a pipe, or the program's own output. */
export function isStream(file: Stats): boolean {
	return !file.isFile() || ownOutput(file) !== undefined;
}

/** Writes a file that the user named, atomically. A link is followed, and a stream is only written to. */
export function writeNamed(path: string, text: string): Problem | undefined {
	return attempt(() => {
		const existing = statSync(path, {throwIfNoEntry: false});
		if (existing && isStream(existing)) writeFileSync((existing.isFile() && ownOutput(existing)) || path, text);
		else replaceFile(existing ? realpathSync(path) : path, text, existing?.mode ?? 0o666);
		return undefined;
	});
}

/** Writes a file that the user named, unless that would replace one that does not begin with the heading. */
export function writeTitled(path: string, heading: string, text: string): Problem | undefined {
	return attempt(() => {
		const existing = statSync(path, {throwIfNoEntry: false});
		const isForeign = existing?.size && !isStream(existing) && !decodeText(readBounded(path)).startsWith(heading);
		return isForeign ? new Problem('it holds something else, which would be lost') : writeNamed(path, text);
	});
}
