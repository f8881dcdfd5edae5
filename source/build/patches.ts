import {readFile} from 'node:fs/promises';
import type {Plugin} from 'esbuild';

/** Text replacements applied to one file while it is bundled. */
export type Patch = {readonly file: RegExp; readonly edits: readonly (readonly [from: string | RegExp, to: string])[]};

/**
 * Each patch is needed to run, or saves 15% of a figure in docs/benchmark.md. Those that save less are kept because,
 * with the changes in chunks.ts, the benchmark's targets for a start need them.
 */
export const PATCHES: readonly Patch[] = [
	{
		// Needed: the bundle is CommonJS, which has no top-level await. Ink uses it only for its developer tools.
		file: /ink[\\/]build[\\/]reconciler\.js$/,
		edits: [
			["await import('./devtools.js');", ''],
			['await loadPackageJson()', '{}'],
		],
	},
	{
		// Needed: replaces another top-level await, and loads the JavaScript version of Yoga (see yoga.ts).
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
		// Needed under `node --jitless`: Yoga would abort for lack of WebAssembly, which it no longer uses.
		file: /yoga-wasm-base64-esm\.js$/,
		edits: [
			['"object"!=typeof WebAssembly&&x("no native wasm support detected");', ''],
			// Saves 8% of the file, which every start reads: the unused WebAssembly itself.
			[/(?<=H="data:application\/octet-stream;base64,)[^"]+/, ''],
		],
	},
	{
		// Saves 28% of a plain transcript: removes meow's package.json reader. We pass it the name and version.
		file: /meow[\\/]build[\\/]dependencies\.js$/,
		edits: [
			[
				/const debug\$1 = \(.*(?=const handlePreserveConsecutiveUppercase)/s,
				'const readPackageUpSync = () => {}, normalizePackageData = () => {};',
			],
			// Saves 6% of a plain transcript: every flag's name is one word, so none needs to change its case.
			[/const isObject\$3 = .*(?=function trimNewlines)/s, 'const camelcaseKeys = flags => flags;'],
			[/var mapObj = .*(?=export \{)/s, 'const decamelizeKeys = flags => flags;'],
		],
	},
	// The next three save 3% of a second start. They keep Ink from loading Node modules that it never uses here.
	{
		file: /ink[\\/]build[\\/]ink\.js$/,
		edits: [
			["import terminalSize from 'terminal-size';", 'const terminalSize = () => ({});'],
			[/performance\.now/g, 'Date.now'],
		],
	},
	{file: /scheduler\.production\.js$/, edits: [['"object" === typeof performance', 'false']]},
	{file: /signal-exit[\\/]index\.js$/, edits: [[/var assert = require\('assert'\)|assert\.equal\(.*/g, '']]},
	{
		// Needed when the working folder has been deleted: Ink's error page calls `process.cwd()` as it loads.
		file: /ink[\\/]build[\\/]components[\\/]ErrorBoundary\.js$/,
		edits: [["import ErrorOverview from './ErrorOverview.js';", 'const ErrorOverview = () => null;']],
	},
	{
		// Saves 15% of a key press: Ink tokenizes any text with an escape sequence. Skip text that has only colours.
		file: /ink[\\/]build[\\/]sanitize-ansi\.js$/,
		edits: [['!hasAnsiControlCharacters(text)', String.raw`!/\x1b(?!\[[\d;]*m)|[\x80-\x9f]/.test(text)`]],
	},
	{
		// Saves 36% of a key press: Ink redoes the layout when any text changes. Skip unwrapped text of the same size.
		file: /ink[\\/]build[\\/]dom\.js$/,
		edits: [
			[
				'node.nodeValue = text;',
				String.raw`const shapeOf = value => value.split('\n').map(stringWidth).join();
				const keepsLayout = node.parentNode?.style.textWrap === 'truncate' && shapeOf(node.nodeValue) === shapeOf(text);
				node.nodeValue = text;
				if (keepsLayout) return;`,
			],
			[/^/, "import stringWidth from 'string-width';"],
		],
	},
];

/** Applies the edits. Throws if one matches nothing, as may happen after a package upgrade. */
function applyEdits(path: string, text: string, edits: Patch['edits']): string {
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
					return {contents: applyEdits(path, await readFile(path, 'utf8'), patch.edits), loader: 'default'};
				});
			}
			build.onEnd(() => ({errors: [...unused].map(({file}) => ({text: `No bundled file matches ${file}`}))}));
		},
	};
}
