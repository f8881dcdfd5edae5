import {
	closeSync,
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
import {causeOf, codeOf} from '../text/causes.js';
import {decodeText} from '../text/encoding.js';
import {writeWhole} from '../text/output.js';
import {removeLeftovers, temporaryBeside} from './leftovers.js';

/** Why nothing can be stored where `paths.ts` finds no folder. */
export const NO_HOME: Problem = new Problem('there is no home folder');

/** The action's result, or in a few plain words why the file system refused it. */
export function attempt<Result>(action: () => Result): Result | Problem {
	try {
		return action();
	} catch (error) {
		return new Problem(printable(causeOf(error)));
	}
}

function withFile<Result>(descriptor: number, use: (descriptor: number) => Result): Result {
	try {
		return use(descriptor);
	} finally {
		closeSync(descriptor);
	}
}

/** The largest file that is read, in bytes. */
export const MAX_FILE_BYTES = 1024 * 1024;

let buffer: Buffer | undefined;

/** Gives a file's bytes, valid until the next call, or throws. It stops one past the limit, to refuse a huge file. */
export type Reader = (path: string) => Uint8Array;

/** Reads a file that the user named, which may be a pipe. */
export function readNamed(path: string): Uint8Array {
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

/** Reads one of the program's own files. A pipe or a device in its place is not opened, since that could wait for ever. */
export function readPrivate(path: string): Uint8Array {
	const stats = statSync(path);
	if (!stats.isFile() && !stats.isDirectory()) throw new Error('it is not an ordinary file');
	return readNamed(path);
}

/** Where the path's links lead, even if nothing is there yet. */
export function followLinks(path: string): string {
	if (!lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink()) return path;
	// This throws for a circle of links.
	statSync(path, {throwIfNoEntry: false});
	return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Gives a new file what it may of another's group, owner and mode. Some disks have none of them. */
function inherit(file: number, {uid, gid, mode}: Stats): void {
	attempt(() => fchownSync(file, -1, gid));
	attempt(() => fchmodSync(file, mode));
	attempt(() => fchownSync(file, uid, -1));
}

const tidied = new Set<string>();

/**
 * Puts the whole text where the path leads or leaves it as it was, even if the process is killed or the disk fills.
 * The `atomically` package is no substitute: it ignores a short write, and takes over the process's signals.
 */
function replaceFile(path: string, text: string, mode: number, replaced?: Stats): void {
	const target = followLinks(path);
	const folder = dirname(target);
	if (!tidied.has(folder)) attempt(() => removeLeftovers(folder, false));
	tidied.add(folder);
	const temporary = temporaryBeside(target);
	try {
		withFile(openSync(temporary, 'wx', mode), file => {
			if (replaced) inherit(file, replaced);
			writeWhole(file, text);
			fsyncSync(file);
		});
		renameSync(temporary, target);
	} catch (error) {
		attempt(() => rmSync(temporary));
		throw error;
	}
}

/** Makes a folder that only its owner can open. Node's `recursive` hides a read-only disk, and can loop for ever. */
export function makePrivateFolder(path: string): void {
	if (statSync(path, {throwIfNoEntry: false})?.isDirectory()) return;
	if (dirname(path) !== path) makePrivateFolder(dirname(path));
	try {
		mkdirSync(path, 0o700);
	} catch (error) {
		// Another terminal may have made it first.
		if (codeOf(error) !== 'EEXIST' || !statSync(path).isDirectory()) throw error;
	}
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
	if (!file.isFile()) return undefined;
	return [1, 2].find(descriptor => fstatSync(descriptor).ino === file.ino && fstatSync(descriptor).dev === file.dev);
}

/** Whether the file must be written to and never replaced: a device, a pipe, or the program's own output. */
export function isStream(file: Stats): boolean {
	return !file.isFile() || ownOutput(file) !== undefined;
}

/** Writes a file that the user named, atomically. Its links and its mode stay, and a stream is only written to. */
export function writeNamed(path: string, text: string): Problem | undefined {
	return attempt(() => {
		const existing = statSync(path, {throwIfNoEntry: false});
		const output = existing && ownOutput(existing);
		if (output) writeWhole(output, text);
		else if (existing && isStream(existing)) withFile(openSync(path, 'w'), file => writeWhole(file, text));
		else replaceFile(path, text, existing?.mode ?? 0o666, existing);
		return undefined;
	});
}

/** Writes a file that the user named, unless that would replace one that does not begin with the heading. */
export function writeTitled(path: string, heading: string, text: string): Problem | undefined {
	return attempt(() => {
		const existing = statSync(path, {throwIfNoEntry: false});
		const isForeign = existing?.size && !isStream(existing) && !decodeText(readNamed(path)).startsWith(heading);
		return isForeign ? new Problem('it holds something else, which would be lost') : writeNamed(path, text);
	});
}
