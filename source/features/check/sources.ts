// Finds the solution among a submission's files, and works out which assignment it is for.
import {createHash} from 'node:crypto';
import {posix} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {Problem} from '../../engine/problem.js';
import {decodeText} from '../../system/encoding.js';
import {type Files, IS_HEADER, IS_SOURCE, isCode} from '../../system/submission.js';
import type {Assignment, Sources} from './assignment.js';

/** A solution to one assignment. */
export type Solution = {
	readonly assignment: Assignment;
	/** The files to compile. */
	readonly entries: readonly string[];
	/** Those files, and every local file that they include. */
	readonly sources: Sources;
	/** The same files before their includes were repaired, without those that the starter supplied. */
	readonly handedIn: Sources;
	/** Those of them that were saved as UTF-16. */
	readonly utf16Files: readonly string[];
	/** A SHA-256 hash of the text that was handed in. Names, encodings and line endings do not change it. */
	readonly hash: string;
};

/** The C++ files that are compiled together, by name. */
type Project = ReadonlyMap<string, Buffer>;

const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)["<]([^">\n]{1,200}\.\w+)[">]/gm;

/** Visual Studio's precompiled headers. They hold nothing that a solution needs, and are often not handed in. */
const PRECOMPILED = /^(pch|stdafx)\.h$/i;

/** The file with this name. Windows ignores letter case, so solutions written there do too. */
export function fileNamed(sources: Sources, name: string): string | undefined {
	return sources.has(name) ? name : [...sources.keys()].find(file => file.toLowerCase() === name.toLowerCase());
}

/** Follows the entries' includes. A header's own source file is compiled too. */
function followIncludes(entryFiles: readonly string[], all: Sources): Pick<Solution, 'entries' | 'sources'> {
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
	return {entries: [...entries], sources};
}

/** Each folder's C++ files, with the headers of any `include` folder inside it or beside it. */
function listProjects(files: Files): [folder: string, project: Project][] {
	const folders = new Map<string, Map<string, Buffer>>();
	for (const [path, content] of files) {
		if (!content || !isCode(path)) continue;
		const original = files.get(path.replace(/ - Copy( \(\d+\))?(?=\.[^./]+$)/, ''));
		if (original !== content && isDeepStrictEqual(original, content)) continue;
		// A file that cannot be read stops the build only if the solution uses it.
		const bytes = content instanceof Problem ? Buffer.from(`#error ${JSON.stringify(content.message)}\n`) : content;
		const folder = posix.dirname(path);
		folders.set(folder, (folders.get(folder) ?? new Map()).set(posix.basename(path), bytes));
	}
	return [...folders].map(([folder, own]) => {
		const included = ['../include', 'include'].flatMap(name => [...(folders.get(posix.join(folder, name)) ?? [])]);
		return [folder, new Map([...included.filter(([name]) => IS_HEADER.test(name)), ...own])];
	});
}

const decodeAll = (project: Project): Sources =>
	new Map([...project].map(([name, bytes]) => [name, decodeText(bytes)]));

/** Adds the starter's files that the student lacks, if the student's own have or include one of its headers. */
function addStarter(own: Sources, starter: Sources): Sources {
	const included = [...own.values()].flatMap(text => [...text.matchAll(INCLUDE)].map(([, , path = '']) => path));
	const headers = [...own.keys(), ...included].filter(name => IS_HEADER.test(name) && !PRECOMPILED.test(name));
	if (!headers.some(name => fileNamed(starter, name))) return own;
	const hasMain = (text: string): boolean => /^[ \t]*(int|void)\s+main\s*\(/m.test(text);
	const hasOwnMain = [...own.values()].some(hasMain);
	const supplied = [...starter].filter(([name, text]) => !fileNamed(own, name) && !(hasOwnMain && hasMain(text)));
	return new Map([...supplied, ...own]);
}

function hashContents(sources: Sources): string {
	const texts = [...sources.values()].map(text => text.replaceAll('\r\n', '\n'));
	return createHash('sha256').update(JSON.stringify(texts.sort())).digest('hex');
}

function findInProject(
	assignments: readonly Assignment[],
	project: Project,
	starter: Sources,
): Solution | Problem | undefined {
	const own = decodeAll(project);
	const all = addStarter(own, starter);
	for (const assignment of assignments) {
		const entryFiles = assignment.entryFiles(all);
		if (entryFiles instanceof Problem) return entryFiles;
		if (!entryFiles) continue;
		const {entries, sources} = followIncludes(entryFiles, all);
		const handedIn = new Map([...own].filter(([name]) => sources.has(name)));
		const utf16Files = [...handedIn.keys()].filter(name =>
			/^(fffe|feff)/.test(project.get(name)?.toString('hex', 0, 2) ?? ''),
		);
		return {assignment, entries, sources, handedIn, utf16Files, hash: hashContents(handedIn)};
	}
	return undefined;
}

/** Groups the projects in the order to search them: nearest the top first, and last those with only headers. */
function rankProjects(files: Files): [folder: string, project: Project][][] {
	const ranks: [string, Project][][] = [];
	for (const [folder, project] of listProjects(files).sort(([a], [b]) => (a < b ? -1 : 1))) {
		const depth = folder === '.' ? 0 : folder.split('/').length;
		const rank = [...project.keys()].some(name => IS_SOURCE.test(name)) ? depth : depth + 100;
		ranks[rank] = [...(ranks[rank] ?? []), [folder, project]];
	}
	return ranks.filter(Boolean);
}

/** The solution among these files, or what the student should do instead. Identical copies count as one. */
export function findSolution(
	assignments: readonly Assignment[],
	files: Files,
	starter: Files = new Map(),
): Solution | Problem {
	const supplied = decodeAll(rankProjects(starter)[0]?.[0]?.[1] ?? new Map());
	for (const projects of rankProjects(files)) {
		const outcomes = projects.map(([folder, project]) => ({
			folder,
			found: findInProject(assignments, project, supplied),
		}));
		const [first, ...others] = outcomes.flatMap(({folder, found}) =>
			found && !(found instanceof Problem) ? {folder, solution: found} : [],
		);
		const rival = others.find(({solution}) => solution.hash !== first?.solution.hash);
		if (rival)
			return new Problem(
				`It holds several solutions, such as ${first?.folder} and ${rival.folder}, and they differ. Check each folder by its own path.`,
			);
		const outcome = first?.solution ?? outcomes.find(({found}) => found)?.found;
		if (outcome) return outcome;
	}
	const unread = [...files.values()].find(content => content instanceof Problem);
	if (unread) return unread;
	return [...files.keys()].some(isCode)
		? new Problem('It has no main function. Name the file that has one, or its folder.')
		: new Problem('It holds no C++ solution. Name a .cpp file, or the folder or zip that has it.');
}
