// Finds a student's files, and works out which assignment they are for.
import {createHash} from 'node:crypto';
import {type Dirent, readdirSync, readFileSync, statSync} from 'node:fs';
import {basename, join, relative} from 'node:path';
import {Problem} from '../../engine/problem.js';
import {decodeText} from '../../system/encoding.js';
import {attempt, MAX_FILE_BYTES} from '../../system/files.js';
import type {Assignment, Sources} from './assignment.js';

/** A solution to one assignment. */
export type Solution = {
	readonly assignment: Assignment;
	/** The files to compile. */
	readonly entries: readonly string[];
	/** Those files, and every local file that they include. */
	readonly sources: Sources;
	/** The same files, before their includes were repaired. */
	readonly handedIn: Sources;
};

export const IS_SOURCE = /\.(cpp|cc|cxx|c\+\+)$/i;
const IS_HEADER = /\.(h|hh|hpp|hxx)$/i;
const IS_ARCHIVE = /\.(zip|tar|tgz|gz|7z|rar)$/i;
const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)["<]([^">\n]{1,200}\.\w+)[">]/gm;

/** Visual Studio's precompiled headers. They hold nothing that a solution needs, and are often not handed in. */
const PRECOMPILED = /^(pch|stdafx)\.h$/i;

const [MAX_DEPTH, MAX_FILES] = [3, 1000];

/** A file or folder. Its path is kept as bytes, since a name from a Windows zip may not be UTF-8. */
type Entry = {readonly name: string; readonly path: Buffer};

/** A folder's ordinary files and folders. Links are skipped: they may lead anywhere. */
function list(folder: Entry): {files: Entry[]; folders: Entry[]} {
	const entries = readdirSync(folder.path, {withFileTypes: true, encoding: 'buffer' as BufferEncoding});
	if (entries.length > MAX_FILES) throw new Error(`${folder.path} holds more than ${MAX_FILES} files`);
	const select = (isWanted: (entry: Dirent) => boolean): Entry[] =>
		entries
			.filter(isWanted)
			.map(({name}) => Buffer.from(name))
			.map(name => ({name: decodeText(name), path: Buffer.concat([folder.path, Buffer.from('/'), name])}))
			.filter(({name}) => !/^(\.|__MACOSX|node_modules)/.test(name));
	return {files: select(entry => entry.isFile()), folders: select(entry => entry.isDirectory())};
}

function readSource({name, path}: Entry): string {
	const stats = statSync(path);
	if (!stats.isFile()) throw new Error(`${name} is not an ordinary file`);
	if (stats.size > MAX_FILE_BYTES) throw new Error(`${name} is over the limit of 1 MiB`);
	return decodeText(readFileSync(path));
}

/** A file that cannot be read stops the build only if the solution uses it. */
function readOrRefuse(file: Entry): [string, string] {
	const text = attempt(() => readSource(file));
	return [file.name, text instanceof Problem ? `#error ${JSON.stringify(text.message)}\n` : text];
}

/** Reads a folder's C++ files, with the headers of any `include` folder inside it or among its `siblings`. */
function readFolder(folder: Entry, siblings: readonly Entry[]): Map<string, string> {
	const {files, folders} = list(folder);
	const includes = [...siblings, ...folders].filter(({name}) => name === 'include');
	const headers = [...includes.flatMap(include => list(include).files), ...files].filter(({name}) =>
		IS_HEADER.test(name),
	);
	return new Map([...headers, ...files.filter(({name}) => IS_SOURCE.test(name))].map(readOrRefuse));
}

/** The file with this name. Windows ignores letter case, so solutions written there do too. */
export function fileNamed(sources: Sources, name: string): string | undefined {
	return sources.has(name) ? name : [...sources.keys()].find(file => file.toLowerCase() === name.toLowerCase());
}

/** Follows the entries' includes. A header's own source file is compiled too. */
function solutionFrom(assignment: Assignment, entryFiles: readonly string[], all: Sources): Solution {
	const entries = new Set(entryFiles);
	const sources = new Map(entryFiles.map(name => [name, '']));
	for (const name of sources.keys()) {
		const follow = (line: string, directive: string, path: string): string => {
			const file = fileNamed(all, path.replace(/.*[\\/]/, ''));
			if (!file || (line.endsWith('>') && !all.has(path)))
				return PRECOMPILED.test(path) ? directive.replace(/#.*/s, '') : line;
			const code = IS_HEADER.test(file) ? fileNamed(all, file.replace(IS_HEADER, '.cpp')) : undefined;
			for (const found of code ? [file, code] : [file]) sources.set(found, sources.get(found) ?? '');
			if (code) entries.add(code);
			return `${directive}"${file}"`;
		};
		sources.set(name, (all.get(name) ?? '').replace(INCLUDE, follow));
	}
	return {
		assignment,
		entries: [...entries],
		sources,
		handedIn: new Map([...all].filter(([name]) => sources.has(name))),
	};
}

function solutionIn(assignments: readonly Assignment[], sources: Sources): Solution | Problem | undefined {
	for (const assignment of assignments) {
		const entries = assignment.entryFiles(sources);
		if (entries) return entries instanceof Problem ? entries : solutionFrom(assignment, entries, sources);
	}
	return undefined;
}

function searchFolder(assignments: readonly Assignment[], root: Entry): Solution | Problem {
	let groups = [[root]];
	for (let depth = 0; depth <= MAX_DEPTH && groups.flat().length <= MAX_FILES; depth++) {
		const found = groups.flatMap(siblings =>
			siblings.flatMap(folder => {
				const solution = solutionIn(assignments, readFolder(folder, siblings));
				return solution ? [{folder, solution}] : [];
			}),
		);
		const names = found.slice(0, 2).map(({folder}) => relative(`${root.path}`, `${folder.path}`));
		if (found.length > 1)
			return new Problem(
				`It holds several solutions, such as ${names.join(' and ')}. Name one, or all of them with ${join(`${root.path}`, '*')}`,
			);
		if (found[0]) return found[0].solution;
		groups = groups.flat().map(folder => list(folder).folders);
	}
	const {files} = list(root);
	// If a source could not be read, that is the cause to give.
	files.filter(({name}) => IS_SOURCE.test(name)).forEach(readSource);
	const archive = files.find(({name}) => IS_ARCHIVE.test(name))?.name;
	return new Problem(
		`It holds no C++ solution. ${archive ? `Unpack ${archive} first.` : 'Name a .cpp file, or the folder that has it.'}`,
	);
}

function search(assignments: readonly Assignment[], path: string): Solution | Problem {
	const entry = {name: basename(path), path: Buffer.from(path)};
	if (statSync(path).isDirectory()) return searchFolder(assignments, entry);
	if (IS_ARCHIVE.test(path)) return new Problem('It is an archive. Unpack it, and check the folder.');
	if (!IS_SOURCE.test(path) && !IS_HEADER.test(path))
		return new Problem('It is not C++ source. Name a .cpp file, or a folder.');
	// A file is a whole submission. The files beside it may be other students'.
	const solution = solutionIn(assignments, new Map([[entry.name, readSource(entry)]]));
	return solution ?? new Problem('It has no main function. Name the file that has one, or its folder.');
}

/** The solution in a file or a folder, or what the student should do instead. */
export function findSolution(assignments: readonly Assignment[], path: string): Solution | Problem {
	const outcome = attempt(() => ({found: search(assignments, path)}));
	return outcome instanceof Problem ? new Problem(`Cannot read it: ${outcome.message}.`) : outcome.found;
}

/** A SHA-256 hash of the files' names and text, which tells one version of a solution from another. */
export function hashOf(sources: Sources): string {
	return createHash('sha256')
		.update(JSON.stringify([...sources].sort()))
		.digest('hex');
}
