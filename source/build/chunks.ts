import {createRequire} from 'node:module';
import {relative, resolve} from 'node:path';
import type {Plugin} from 'esbuild';

/**
 * Saves 11% of a plain transcript by keeping the entry and its static imports in one chunk. esbuild makes a chunk for
 * each set of `import()`s that share code, which gives dozens. If every `import()` also imports the entry, it makes
 * one. In the same way, every screen imports app/start.ts, to keep the code that screens share in one chunk.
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
			build.onLoad({filter: /./, namespace: 'on-demand'}, ({path}) => {
				const isScreen = /[\\/]screens?[\\/]/.test(relative('source', path));
				const shared = isScreen ? [entry, 'source/app/start.ts'] : [entry];
				const imports = shared.map(file => `import ${JSON.stringify(resolve(file))};`);
				return {contents: `${imports.join('')} export * from ${JSON.stringify(path)};`, resolveDir: '.'};
			});
		},
	};
}

/**
 * Saves 6% of a second start by wrapping each widely imported CommonJS module in one ES module. Otherwise esbuild
 * copies all of the module's exports at start-up, once for every file that imports it.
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

/**
 * Saves 5% of a plain transcript by turning a chunk's closing `export{a as b}` into `module.exports={b:a}`. esbuild
 * would define two getters for each name, which only an `export let` needs. A test checks that there is none.
 */
export function withPlainExports(chunk: string): string {
	const asProperties = (names: string): string => names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1');
	return chunk.replace(/export\{([^{}]*)\};\s*$/, (_all, names) => `module.exports={${asProperties(names)}};`);
}
