import {readFile} from 'node:fs/promises';
import {resolve} from 'node:path';
import type {Plugin} from 'esbuild';

/** A change to one file as it is bundled. */
export type Patch = {readonly file: RegExp; readonly edits: readonly (readonly [from: string | RegExp, to: string])[]};

const RECENT_MAP = JSON.stringify(resolve('source/build/stand-ins/recent-map.ts'));
const BOUNDED_CACHE = `import {RecentMap} from ${RECENT_MAP}; const cache = new RecentMap();`;

/** What the program changes in its dependencies, each with its reason. */
export const PATCHES: readonly Patch[] = [
	{
		// CommonJS has no top-level await. Ink uses it only for its developer tools.
		file: /ink[\\/]build[\\/]reconciler\.js$/,
		edits: [
			["await import('./devtools.js');", ''],
			['await loadPackageJson()', '{}'],
		],
	},
	{
		// Yoga uses it to load its WebAssembly. This gives it the same code as JavaScript, at once.
		file: /yoga-layout[\\/]dist[\\/]src[\\/]index\.js$/,
		edits: [
			[
				'const Yoga = wrapAssembly(await loadYoga());',
				`import {instantiate} from 'yoga-as-js';
				const assembly = {instantiateWasm: (imports, done) => done({exports: instantiate(imports)})};
				loadYoga(assembly);
				const Yoga = wrapAssembly(assembly);`,
			],
		],
	},
	{
		// The WebAssembly itself is then dead weight, and so is the check that Node could run it.
		file: /yoga-wasm-base64-esm\.js$/,
		edits: [
			[/(?<=H="data:application\/octet-stream;base64,)[^"]+/, ''],
			['"object"!=typeof WebAssembly&&x("no native wasm support detected");', ''],
		],
	},
	{
		// Three quarters of meow finds and tidies a package.json, which it is given here. Plain mode has no time for it.
		file: /meow[\\/]build[\\/]dependencies\.js$/,
		edits: [
			[
				/const debug\$1 = \(.*(?=const handlePreserveConsecutiveUppercase)/s,
				'const readPackageUpSync = () => {}, normalizePackageData = () => {};',
			],
			// Every flag's name is ASCII, and Unicode's classes of letters are slow to compile.
			[/\\p\{(Lu|Uppercase_Letter)\}(?=[^[\]\n]*\])/g, 'A-Z'],
			[/\\p\{(Ll|Lowercase_Letter)\}(?=[^[\]\n]*\])/g, 'a-z'],
			[/\\p\{Uppercase_Letter\}/g, '[A-Z]'],
			[/\\p\{Lowercase_Letter\}/g, '[a-z]'],
			['\\p{Alpha}\\p{N}', 'A-Za-z\\d'],
		],
	},
	{
		file: /ink[\\/]build[\\/]ink\.js$/,
		edits: [
			// Ink is always told its size, and this package loads Node's modules for child processes and sockets.
			["import terminalSize from 'terminal-size';", 'const terminalSize = () => ({});'],
			// `performance` loads nine of Node's modules, for a timing that nothing here reads.
			[/performance\.now/g, 'Date.now'],
		],
	},
	{
		// React's scheduler has its own way to do without it.
		file: /scheduler\.production\.js$/,
		edits: [['"object" === typeof performance', 'false']],
	},
	{
		// The program reports errors itself, and Ink's page for them loads Node's module loader to tidy a stack.
		file: /ink[\\/]build[\\/]components[\\/]ErrorBoundary\.js$/,
		edits: [["import ErrorOverview from './ErrorOverview.js';", 'const ErrorOverview = () => null;']],
	},
	{
		// Ink takes every text apart on every frame, to remove sequences other than SGR. Few have any.
		file: /ink[\\/]build[\\/]sanitize-ansi\.js$/,
		edits: [['!hasAnsiControlCharacters(text)', String.raw`!/\x1b(?!\[[\d;]*m)|[\x80-\x9f]/.test(text)`]],
	},
	{
		// Ink lays the page out again for any change of text. One that is never wrapped, and keeps its shape, moves nothing.
		file: /ink[\\/]build[\\/]dom\.js$/,
		edits: [
			[
				'node.nodeValue = text;',
				String.raw`const shapeOf = value => value.split('\n').map(stringWidth).join();
				const isStill = node.parentNode?.style.textWrap === 'truncate' && shapeOf(node.nodeValue) === shapeOf(text);
				node.nodeValue = text;
				if (isStill) return;`,
			],
			[/^/, "import stringWidth from 'string-width';"],
		],
	},
	{
		// Node's `assert` is slow to load, and here only checks that Ink passes a function.
		file: /signal-exit[\\/]index\.js$/,
		edits: [
			["var assert = require('assert')", ''],
			[/assert\.equal\(.*/, ''],
		],
	},
	{
		// Ink keeps every text that it has ever measured, so memory would not stay level.
		file: /ink[\\/]build[\\/]measure-text\.js$/,
		edits: [['const cache = new Map();', BOUNDED_CACHE]],
	},
	{
		// Likewise every text that it has wrapped.
		file: /ink[\\/]build[\\/]wrap-text\.js$/,
		edits: [
			['const cache = {};', BOUNDED_CACHE],
			['cache[cacheKey];', 'cache.get(cacheKey);'],
			['cache[cacheKey] = wrappedText', 'cache.set(cacheKey, wrappedText)'],
		],
	},
];

/** A file's text with the edits made. It throws if an upgrade has moved what one of them changes. */
export function edited(path: string, text: string, edits: Patch['edits']): string {
	return edits.reduce((before, [from, to]) => {
		const after = before.replace(from, to);
		if (after === before) throw new Error(`${path} no longer holds ${from}`);
		return after;
	}, text);
}

/** Applies the patches, and fails the build if one of them finds nothing to change. */
export function patchPlugin(patches: readonly Patch[]): Plugin {
	return {
		name: 'patches',
		setup(build) {
			const unused = new Set(patches);
			for (const patch of patches) {
				build.onLoad({filter: patch.file}, async ({path}) => {
					unused.delete(patch);
					return {contents: edited(path, await readFile(path, 'utf8'), patch.edits), loader: 'default'};
				});
			}
			build.onEnd(() => ({errors: [...unused].map(({file}) => ({text: `No bundled file matches ${file}`}))}));
		},
	};
}
