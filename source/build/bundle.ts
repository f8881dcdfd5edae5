import {basename} from 'node:path';
import {type BuildOptions, build, type Plugin, transform} from 'esbuild';
import {sharedImportsPlugin, wholeEntryPlugin, withPlainExports} from './chunks.js';
import {launcher, OLDEST_NODE} from './launcher.js';
import {licenceNotices} from './notices.js';
import {PATCHES, patchPlugin} from './patches.js';
import {standInPlugin} from './stand-ins.js';
import {yogaPlugin} from './yoga.js';

const COMMON = {
	bundle: true,
	format: 'esm',
	target: `node${OLDEST_NODE}`,
	// Otherwise esbuild turns a regular expression with `\p` into a call, which runs at every start even if it is unused.
	supported: {'regexp-unicode-property-escapes': true},
	outdir: 'dist',
	write: false,
	metafile: true,
	loader: {'.cpp': 'text', '.h': 'text', '.py': 'text'},
	logLevel: 'warning',
} as const satisfies BuildOptions;

/** Bundles the program into the text of one file. Tests pass `plugins` to plant bugs, or their own `entry`. */
export async function bundleProgram(plugins: readonly Plugin[] = [], entry = 'source/cli.ts'): Promise<string> {
	const {outputFiles, metafile} = await build({
		...COMMON,
		entryPoints: {cli: entry, 'code-cache': 'source/build/code-cache.ts'},
		platform: 'node',
		splitting: true,
		minify: true,
		// `licenceNotices` appends the licences instead.
		legalComments: 'none',
		define: {'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta'},
		plugins: [
			wholeEntryPlugin(entry),
			sharedImportsPlugin,
			standInPlugin,
			yogaPlugin,
			patchPlugin(PATCHES),
			...plugins,
		],
	});
	const chunks: Record<string, string> = {};
	for (const {path, text} of outputFiles) {
		// Without template literals each chunk is a single line, so the launcher has no line breaks to restore.
		const supported = {'dynamic-import': false, 'template-literal': false};
		const {code} = await transform(withPlainExports(text), {format: 'cjs', minify: true, supported});
		chunks[`./${basename(path)}`] = `(function(module,require,importMeta){'use strict';${code.trimEnd()}})`;
	}
	return launcher(chunks) + licenceNotices(metafile);
}

/** Bundles the library into the text of one ES module, which imports nothing. */
export async function bundleLibrary(): Promise<string> {
	const {outputFiles, metafile} = await build({...COMMON, entryPoints: ['source/index.ts'], platform: 'neutral'});
	return outputFiles.map(file => file.text).join('') + licenceNotices(metafile);
}
