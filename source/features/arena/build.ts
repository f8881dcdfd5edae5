// Makes a bot from one student's C++ or Python.
import {chmodSync, mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join, parse} from 'node:path';
import {Problem} from '../../engine/problem.js';
import {compile} from '../../system/compile.js';
import type {Compiler} from '../../system/compiler.js';
import {decodeText} from '../../system/encoding.js';
import type {Sandbox} from '../../system/sandbox.js';
import {type Files, IS_HEADER, IS_SOURCE, isCode} from '../../system/submission.js';
import {makeTemporaryFolder} from '../../system/temporary-folder.js';

type Sources = ReadonlyMap<string, string>;

export const isPython = (path: string): boolean => /\.py$/i.test(path);
export const isBotSource = (path: string): boolean => isCode(path) || isPython(path);

const hasMain = (text = ''): boolean => /\b(int|auto)\s+main\s*\(/.test(text.replace(/\/\/.*/g, ''));

/** The file that starts the bot, nearest the top: C++ with a `main`, or else Python that no other file imports. */
function findEntry(sources: Sources): string | Problem | undefined {
	const paths = [...sources.keys()];
	const imports = [...sources.values()].flatMap(text => text.match(/^[ \t]*(import .*|from \S+)/gm) ?? []);
	const imported = new Set(imports.flatMap(line => line.split(/\W+/)));
	const scripts = paths.filter(isPython);
	const programs = [
		paths.filter(path => IS_SOURCE.test(path) && hasMain(sources.get(path))),
		scripts.filter(path => !imported.has(parse(path).name)),
		scripts,
	].find(({length}) => length > 0);
	if (!programs) return undefined;
	const top = Math.min(...programs.map(path => path.split('/').length));
	const nearest = programs.filter(path => path.split('/').length === top);
	const named = nearest.filter(path => /^(bot|main|__main__)$/i.test(parse(path).name));
	const choices = named.length > 0 ? named : nearest;
	if (new Set(choices.map(path => sources.get(path))).size === 1) return choices[0];
	return new Problem(`It holds several programs, such as ${choices.slice(0, 2).join(' and ')}.`);
}

/** Returns the bot's command. It names a folder with this student's files alone, which lasts until the arena ends. */
export async function buildBot(
	files: Files,
	sandbox: Sandbox,
	getCompiler: () => Promise<Compiler>,
): Promise<string | Problem> {
	const sources = new Map<string, string>();
	for (const [path, bytes] of files) if (bytes instanceof Buffer) sources.set(path, decodeText(bytes));
	const entry = findEntry(sources) ?? [...files.values()].find(content => content instanceof Problem);
	if (typeof entry !== 'string') return entry ?? new Problem('It holds no Python, and no C++ with a main function.');
	const folder = makeTemporaryFolder();
	const write = (path: string, text = ''): void => {
		mkdirSync(dirname(join(folder, path)), {recursive: true});
		writeFileSync(join(folder, path), text);
	};
	const home = dirname(entry);
	if (isPython(entry)) {
		// Python runs a folder's `__main__.py`, so no name that a student chose reaches the shell.
		const prefix = home === '.' ? '' : `${home}/`;
		for (const [path, text] of sources) if (path.startsWith(prefix)) write(path.slice(prefix.length), text);
		write('__main__.py', sources.get(entry));
		return `python3 -B "${folder}"`;
	}
	// Visual Studio's precompiled headers are often not handed in.
	for (const name of ['pch.h', 'stdafx.h']) write(join(home, name));
	for (const [path, text] of sources) write(path, text);
	const paths = [...sources.keys()];
	const helpers = paths.filter(path => IS_SOURCE.test(path) && dirname(path) === home && !hasMain(sources.get(path)));
	const includes = new Set(paths.filter(path => IS_HEADER.test(path)).map(path => `-iquote./${dirname(path)}`));
	const inputs = [entry, ...helpers].map(path => `./${path}`);
	const flags = ['-std=gnu++17', '-O2', '-w', '-pthread', ...includes, '-x', 'c++', ...inputs, '-o', 'blindshot-bot'];
	const {isOk, output} = await compile({compiler: await getCompiler(), sandbox}, folder, flags);
	if (!isOk) return new Problem(`It does not compile: ${/.*(error|undefined).{0,200}/.exec(output)?.[0] ?? ''}`);
	// Under Landlock, the linker cannot change its output's mode.
	chmodSync(join(folder, 'blindshot-bot'), 0o700);
	return join(folder, 'blindshot-bot');
}
