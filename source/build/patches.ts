import {readFile} from 'node:fs/promises';
import type {Plugin} from 'esbuild';

/** A change to one file as it is bundled. */
export type Patch = {readonly file: RegExp; readonly edits: readonly (readonly [from: string | RegExp, to: string])[]};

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
		// Yoga uses it to load its WebAssembly, and by way of `fetch`, which is slow to start. This loads it at once.
		file: /yoga-layout[\\/]dist[\\/]src[\\/]index\.js$/,
		edits: [
			['import loadYoga from', 'import loadYoga, {wasm} from'],
			[
				'const Yoga = wrapAssembly(await loadYoga());',
				`const compiled = new WebAssembly.Module(Buffer.from(wasm, 'base64'));
				const assembly = {instantiateWasm: (imports, done) => done(new WebAssembly.Instance(compiled, imports))};
				loadYoga(assembly);
				const Yoga = wrapAssembly(assembly);`,
			],
		],
	},
	{
		file: /yoga-wasm-base64-esm\.js$/,
		edits: [[/(H="data:application\/octet-stream;base64,)([^"]+)(".*)/s, '$1$3\nexport const wasm = "$2";']],
	},
	{
		// Three quarters of meow finds and tidies a package.json, which it is given here. Plain mode has no time for it.
		file: /meow[\\/]build[\\/]dependencies\.js$/,
		edits: [
			[
				/const debug\$1 = \(.*(?=const handlePreserveConsecutiveUppercase)/s,
				'const readPackageUpSync = () => {}, normalizePackageData = () => {};',
			],
		],
	},
	{
		// Ink keeps every text that it has ever measured or wrapped.
		file: /ink[\\/]build[\\/]measure-text\.js$/,
		edits: [['const cache = new Map();', "import {RecentMap} from 'recent-map'; const cache = new RecentMap();"]],
	},
	{
		file: /ink[\\/]build[\\/]wrap-text\.js$/,
		edits: [
			['const cache = {};', "import {RecentMap} from 'recent-map'; const cache = new RecentMap();"],
			['cache[cacheKey];', 'cache.get(cacheKey);'],
			['cache[cacheKey] = wrappedText', 'cache.set(cacheKey, wrappedText)'],
		],
	},
	{
		// Ink makes a new object for each blank cell of each frame, and never changes one.
		file: /ink[\\/]build[\\/]output\.js$/,
		edits: [[/const row = \[\];.*?output\.push\(row\);/s, "output.push(new Array(this.width).fill({value: ' '}));"]],
	},
	{
		// Ink scans every text for stray escape codes on every frame. Text with only colours in it has none.
		file: /ink[\\/]build[\\/]sanitize-ansi\.js$/,
		edits: [['!hasAnsiControlCharacters(text)', '!/\\x1b(?!\\[[\\d;]*m)|[\\x80-\\x9f]/.test(text)']],
	},
];

/** Applies the patches, and fails the build if an upgrade has moved what one of them changes. */
export function patchPlugin(patches: readonly Patch[]): Plugin {
	return {
		name: 'patches',
		setup(build) {
			const unused = new Set(patches);
			for (const patch of patches) {
				build.onLoad({filter: patch.file}, async ({path}) => {
					unused.delete(patch);
					let contents = await readFile(path, 'utf8');
					for (const [from, to] of patch.edits) {
						const edited = contents.replace(from, to);
						if (edited === contents) throw new Error(`${path} no longer holds ${from}`);
						contents = edited;
					}
					return {contents, loader: 'default'};
				});
			}
			build.onEnd(() => ({errors: [...unused].map(({file}) => ({text: `No bundled file matches ${file}`}))}));
		},
	};
}
