// Finds a student's files, and works out which assignment they are for.
import {createHash} from 'node:crypto';
import {readdirSync, statSync} from 'node:fs';
import {basename, dirname, join, relative} from 'node:path';
import {Problem} from '../engine/problem.js';
import {attempt, MAX_FILE_BYTES, readPrivate} from '../storage/files.js';
import {decodeText} from '../text/encoding.js';
import type {Assignment, Sources} from './assignment.js';

/** A solution to one assignment. */
export type Solution = {
	readonly assignment: Assignment;
	/** The files to compile. */
	readonly entries: readonly string[];
	/** Those files, and every local file that they include. */
	readonly sources: Sources;
};

export const IS_SOURCE = /\.(cpp|cc|cxx|c\+\+)$/i;
const IS_HEADER = /\.(h|hh|hpp|hxx)$/i;
const IS_ARCHIVE = /\.(zip|tar|tgz|gz|7z|rar)$/i;
const INCLUDE = /^(\s*#\s*include\s*)["<]([^">\n]+\.\w+)[">]/gm;

/** Visual Studio's precompiled headers. They hold nothing that a solution needs, and are often not handed in. */
const PRECOMPILED = /^(pch|stdafx)\.h$/i;

const [MAX_DEPTH, MAX_FILES] = [3, 1000];

/** The names of a folder's ordinary files, and the paths of its folders. Links are skipped: they may lead anywhere. */
function list(folder: string): {files: string[]; folders: string[]} {
	const entries = readdirSync(folder, {withFileTypes: true}).filter(
		({name}) => !/^(\.|__MACOSX|node_modules)/.test(name),
	);
	if (entries.length > MAX_FILES) throw new Error(`${folder} holds more than ${MAX_FILES} files`);
	return {
		files: entries.filter(entry => entry.isFile()).map(({name}) => name),
		folders: entries.filter(entry => entry.isDirectory()).map(({name}) => join(folder, name)),
	};
}

function readSource(path: string): string {
	const bytes = readPrivate(path);
	if (bytes.length > MAX_FILE_BYTES) throw new Error(`${basename(path)} is over the limit of 1 MiB`);
	return decodeText(bytes);
}

/** Reads a folder's C++ files, with the headers of any `include` folder beside or inside it. */
function readFolder(folder: string): Map<string, string> {
	const read = (from: string, wanted: readonly RegExp[]): [string, string][] =>
		list(from)
			.files.filter(name => wanted.some(pattern => pattern.test(name)))
			.map(name => [name, readSource(join(from, name))]);
	const includes = ['../include', 'include'].map(name => attempt(() => read(join(folder, name), [IS_HEADER])));
	return new Map([
		...includes.flatMap(files => (files instanceof Problem ? [] : files)),
		...read(folder, [IS_SOURCE, IS_HEADER]),
	]);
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
	return {assignment, entries: [...entries], sources};
}

function solutionIn(assignments: readonly Assignment[], sources: Sources): Solution | Problem | undefined {
	for (const assignment of assignments) {
		const entries = assignment.entryFiles(sources);
		if (entries) return entries instanceof Problem ? entries : solutionFrom(assignment, entries, sources);
	}
	return undefined;
}

function searchFolder(assignments: readonly Assignment[], root: string): Solution | Problem {
	let folders = [root];
	for (let depth = 0; depth <= MAX_DEPTH && folders.length <= MAX_FILES; depth++) {
		const found = folders.flatMap(folder => {
			const solution = solutionIn(assignments, readFolder(folder));
			return solution ? [{folder, solution}] : [];
		});
		const names = found.slice(0, 2).map(({folder}) => relative(root, folder));
		if (found.length > 1)
			return new Problem(
				`It holds several solutions, such as ${names.join(' and ')}. Name one, or all of them with ${join(root, '*')}`,
			);
		if (found[0]) return found[0].solution;
		folders = folders.flatMap(folder => list(folder).folders);
	}
	const archive = list(root).files.find(name => IS_ARCHIVE.test(name));
	return new Problem(
		`It holds no C++ solution. ${archive ? `Unpack ${archive} first.` : 'Name a .cpp file, or the folder that has it.'}`,
	);
}

function search(assignments: readonly Assignment[], path: string): Solution | Problem {
	if (statSync(path).isDirectory()) return searchFolder(assignments, path);
	if (IS_ARCHIVE.test(path)) return new Problem('It is an archive. Unpack it, and check the folder.');
	const name = basename(path);
	if (!IS_SOURCE.test(name) && !IS_HEADER.test(name))
		return new Problem('It is not C++ source. Name a .cpp file, or a folder.');
	const siblings = attempt(() => readFolder(dirname(path)));
	const all = new Map(siblings instanceof Problem ? [] : siblings).set(name, readSource(path));
	// The file alone says which assignment it is. One that needs several files takes the rest from its folder.
	for (const assignment of assignments) {
		const alone = assignment.entryFiles(new Map([[name, all.get(name) ?? '']]));
		const entries = alone instanceof Problem ? assignment.entryFiles(all) : alone;
		if (entries) return entries instanceof Problem ? entries : solutionFrom(assignment, entries, all);
	}
	return new Problem('It has no main function. Name the file that has one, or its folder.');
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
