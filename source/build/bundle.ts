import {basename} from 'node:path';
import {type BuildOptions, build, type Plugin, transform} from 'esbuild';
import {launcher, OLDEST_NODE} from './launcher.js';
import {licenceNotices} from './notices.js';
import {sharedImportsPlugin, wholeEntryPlugin} from './parts.js';
import {PATCHES, patchPlugin} from './patches.js';
import {standInPlugin} from './stand-ins.js';
import {yogaPlugin} from './yoga.js';

const SHARED = {
	bundle: true,
	format: 'esm',
	target: `node${OLDEST_NODE}`,
	outdir: 'dist',
	write: false,
	metafile: true,
	logLevel: 'warning',
} as const satisfies BuildOptions;

/** The whole program as the text of one file. Tests pass `plugins` to break it, or an `entry` of their own. */
export async function bundleProgram(plugins: readonly Plugin[] = [], entry = 'source/cli.ts'): Promise<string> {
	const {outputFiles, metafile} = await build({
		...SHARED,
		entryPoints: {cli: entry, 'code-cache': 'source/build/code-cache.ts'},
		platform: 'node',
		splitting: true,
		minify: true,
		// Every package's notice follows the parts.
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
	const parts: Record<string, string> = {};
	for (const {path, text} of outputFiles) {
		// Without template literals a part is one line, which the launcher need not copy.
		const supported = {'dynamic-import': false, 'template-literal': false};
		const {code} = await transform(text, {format: 'cjs', minify: true, supported});
		parts[`./${basename(path)}`] = `(function(module,require,importMeta){'use strict';${code.trimEnd()}})`;
	}
	return launcher(parts) + licenceNotices(metafile);
}

/** The library as the text of one ES module, which needs neither Node nor any package. */
export async function bundleLibrary(): Promise<string> {
	const {outputFiles, metafile} = await build({...SHARED, entryPoints: ['source/index.ts'], platform: 'neutral'});
	return outputFiles.map(file => file.text).join('') + licenceNotices(metafile);
}
