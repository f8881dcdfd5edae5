import {resolve} from 'node:path';
import type {Plugin} from 'esbuild';

/**
 * Keeps all that the entry imports in one part. esbuild makes a part for each set of `import()`s that share some code,
 * which cuts the start into dozens. Here every `import()` in source/ also imports the entry, so they all share it whole.
 */
export function wholeEntryPlugin(entry: string): Plugin {
	return {
		name: 'whole-entry',
		setup(build) {
			build.onResolve({filter: /^\./}, ({path, kind, resolveDir, importer}) =>
				kind === 'dynamic-import' && importer.startsWith(resolve('source'))
					? {path: resolve(resolveDir, path), namespace: 'on-demand'}
					: undefined,
			);
			build.onLoad({filter: /./, namespace: 'on-demand'}, ({path}) => ({
				contents: `import ${JSON.stringify(resolve(entry))}; export * from ${JSON.stringify(path)};`,
				resolveDir: '.',
			}));
		},
	};
}
