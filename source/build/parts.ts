import {createRequire} from 'node:module';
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

/**
 * Turns each of the CommonJS modules that many files import into one ES module.
 * Otherwise esbuild copies all of its exports at the start, once for each of those files.
 */
export const sharedImportsPlugin: Plugin = {
	name: 'shared-imports',
	setup(build) {
		build.onResolve({filter: /^(react|react\/jsx-runtime|node:process)$/}, ({path, kind}) =>
			kind === 'import-statement' ? {path, namespace: 'shared'} : undefined,
		);
		build.onLoad({filter: /./, namespace: 'shared'}, ({path}) => {
			const names = Object.keys(createRequire(resolve('package.json'))(path));
			const exports = names.map(name => `export const ${name} = /* @__PURE__ */ (() => whole.${name})();`);
			const contents = [`const whole = require('${path}');`, 'export default whole;', ...exports].join('\n');
			return {contents, resolveDir: '.'};
		});
	},
};
