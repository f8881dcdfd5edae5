// Reads a submission into memory, whether it is a file, a folder or a zip.
import {readdirSync, readFileSync, statSync} from 'node:fs';
import {basename} from 'node:path';
import {Problem} from '../engine/problem.js';
import {parseCanvasName} from './canvas.js';
import {errorReason} from './causes.js';
import {decodeText} from './encoding.js';
import {attempt, MAX_FILE_BYTES} from './files.js';
import {type Listed, MAX_DEPTH, MAX_FILES, TOO_DEEP, TOO_MANY, withZip} from './zip.js';

/**
 * A submission's files by relative path. Only C++ is read, so any other file is null. What could not be read has the
 * reason, which matters only if the solution needs it.
 */
export type Files = ReadonlyMap<string, Buffer | Problem | null>;

export const IS_SOURCE = /\.(cpp|cc|cxx|c\+\+)$/i;
export const IS_HEADER = /\.(h|hh|hpp|hxx)$/i;
export const isCode = (path: string): boolean => IS_SOURCE.test(path) || IS_HEADER.test(path);

export const IS_ZIP = /\.zip$/i;
export const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|tar\.\w+|gz)$/i;

/** What tools leave beside a solution, such as `.vs`, `.git` and macOS's copy of each file's attributes. */
export const IS_CLUTTER = /(^|\/)(\.|(__MACOSX|node_modules|CMakeFiles)(\/|$))/;

/** How many MiB of C++, and of zips inside the submission, are read, and how deep zips may lie in one another. */
export const [MAX_CODE, MAX_ZIPS, MAX_NESTING] = [32, 256, 2];

export const cannotRead = (what: string, reason: string): Problem => new Problem(`Cannot read ${what}: ${reason}.`);

/** A location is kept as bytes, since a name from a Windows zip may not be UTF-8. */
const AS_BYTES = {withFileTypes: true, encoding: 'buffer' as BufferEncoding} as const;

function listFile(path: string, location: string | Buffer): Listed {
	const stats = attempt(() => statSync(location));
	return {path, size: stats instanceof Problem ? 0 : stats.size, read: async () => readFileSync(location)};
}

/** A folder's own entries, without its links. A folder's name ends with `/`. */
export function listTopLevel(root: string): Listed[] {
	return readdirSync(root, AS_BYTES)
		.filter(entry => entry.isFile() || entry.isDirectory())
		.map(entry => {
			const name = Buffer.from(entry.name);
			return listFile(decodeText(name) + (entry.isFile() ? '' : '/'), Buffer.concat([Buffer.from(`${root}/`), name]));
		});
}

/** Lists a folder level by level, as far as the limits allow. Links are skipped: they may lead anywhere. */
function listFolder(root: string, unread: Map<string, Problem>): Listed[] {
	const files: Listed[] = [];
	let folders = [{path: '', location: Buffer.from(root)}];
	for (let depth = 0, count = 0; folders.length > 0; depth++) {
		const level = folders.flatMap(folder => {
			if (count > MAX_FILES) return [];
			const entries = attempt(() => readdirSync(folder.location, AS_BYTES));
			if (entries instanceof Problem) {
				unread.set(folder.path, cannotRead(folder.path || 'it', entries.message));
				return [];
			}
			count += entries.length;
			return entries.map(entry => ({
				entry,
				path: `${folder.path && `${folder.path}/`}${decodeText(Buffer.from(entry.name))}`,
				location: Buffer.concat([folder.location, Buffer.from('/'), Buffer.from(entry.name)]),
			}));
		});
		if (count > MAX_FILES || depth > MAX_DEPTH) {
			unread.set('', cannotRead('it', count > MAX_FILES ? TOO_MANY : TOO_DEEP));
			break;
		}
		files.push(...level.filter(({entry}) => entry.isFile()).map(({path, location}) => listFile(path, location)));
		folders = level.filter(({entry, path}) => entry.isDirectory() && !IS_CLUTTER.test(path));
	}
	return files;
}

async function readFile({path, size, read}: Listed, isWanted: typeof isCode): Promise<Buffer | Problem | null> {
	const archive = OTHER_ARCHIVE.exec(path)?.[0];
	if (archive) return new Problem(`${path} is a ${archive} archive, which cannot be read. Unpack it, or make a zip.`);
	if (!isWanted(path)) return null;
	if (size > MAX_FILE_BYTES) return cannotRead(path, 'it is over the limit of 1 MiB');
	return read().catch(error => cannotRead(path, errorReason(error)));
}

/** Reads the source among these files, by default C++. If there is none, it looks in their zips. It throws past a limit. */
export async function readListed(all: readonly Listed[], isWanted = isCode): Promise<Files> {
	const files = new Map<string, Buffer | Problem | null>();
	const total = {files: 0, code: 0, zips: 0};
	const toMiB = (some: readonly Listed[]): number => some.reduce((sum, {size}) => sum + size / 2 ** 20, 0);
	async function add(listed: readonly Listed[], prefix: string, nesting: number): Promise<void> {
		const wanted = listed.filter(({path}) => !IS_CLUTTER.test(path)).map(file => ({...file, path: prefix + file.path}));
		const code = wanted.filter(({path}) => isWanted(path));
		const zips = code.length > 0 ? [] : wanted.filter(({path}) => IS_ZIP.test(path));
		total.files += listed.length;
		total.code += toMiB(code.filter(({size}) => size <= MAX_FILE_BYTES));
		total.zips += toMiB(zips);
		if (total.files > MAX_FILES) throw new Error(TOO_MANY);
		if (total.code > MAX_CODE) throw new Error(`it holds more than ${MAX_CODE} MiB of C++`);
		if (total.zips > MAX_ZIPS) throw new Error(`it holds more than ${MAX_ZIPS} MiB of zips`);
		if (zips.length > 0 && nesting === MAX_NESTING) throw new Error(`it holds zips more than ${MAX_NESTING} deep`);
		for (const file of wanted) files.set(file.path, await readFile(file, isWanted));
		for (const {path, read} of zips) {
			const unpack = async (): Promise<void> => withZip(await read(), inner => add(inner, `${path}/`, nesting + 1));
			await unpack().catch(error => files.set(path, cannotRead(path, errorReason(error))));
		}
	}
	await add(all, '', 0);
	return files;
}

async function read(path: string, isWanted: typeof isCode): Promise<Files | Problem> {
	const stats = statSync(path);
	if (stats.isDirectory()) {
		const unread = new Map<string, Problem>();
		return new Map([...(await readListed(listFolder(path, unread), isWanted)), ...unread]);
	}
	if (!stats.isFile()) throw new Error('it is not an ordinary file');
	if (IS_ZIP.test(path)) return withZip(path, files => readListed(files, isWanted));
	// A file is a whole submission. The files beside it may be other students'.
	const name = parseCanvasName(basename(path))?.originalName ?? basename(path);
	const content = await readFile(listFile(name, path), isWanted);
	if (!content) return new Problem('It is not C++ source. Name a .cpp file, a folder or a zip.');
	return new Map([[name, content]]);
}

/** The files at a path, or why it cannot be read at all. */
export function readSubmission(path: string, isWanted = isCode): Promise<Files | Problem> {
	return read(path, isWanted).catch(error => cannotRead('it', errorReason(error)));
}
