import {resolve} from 'node:path';
import type {Plugin} from 'esbuild';

const FOLDER = resolve('source/build/stand-ins');

/** Imports that get a file from `stand-ins/`. That also keeps out Ink's string-width 8, which Node 18 cannot read. */
const FILES: Readonly<Record<string, string>> = {
	'@alcalzone/ansi-tokenize': 'ansi-tokenize.ts',
	'string-width': 'string-width.ts',
	'slice-ansi': 'slice-ansi.ts',
	'recent-map': 'recent-map.ts',
};

const DO_NOTHING = 'export default () => () => {};';

/** What Ink's own files import for jobs that the terminal layer does, and the source that they get instead. */
const STUBS: Readonly<Record<string, string>> = {
	'signal-exit': DO_NOTHING,
	'cli-cursor': 'export default {show() {}, hide() {}};',
	'patch-console': DO_NOTHING,
	'terminal-size': DO_NOTHING,
	'./ErrorOverview.js': 'export default () => null;',
};

/** Swaps the slow or unwanted parts of Ink's dependencies. Ink still lays out and renders every frame. */
export const standInPlugin: Plugin = {
	name: 'stand-ins',
	setup(build) {
		build.onResolve({filter: /./}, ({path, importer, kind}) => {
			// A `require` is how a stand-in reaches the real package, on first need.
			if (kind === 'require-call') return undefined;
			if (path === 'string-width' && importer.includes('wrap-ansi'))
				return {path: resolve(FOLDER, 'string-width-7.ts')};
			const file = FILES[path];
			if (file) return {path: resolve(FOLDER, file)};
			return STUBS[path] && /[\\/]ink[\\/]build/.test(importer) ? {path, namespace: 'stub'} : undefined;
		});
		build.onLoad({filter: /./, namespace: 'stub'}, ({path}) => ({contents: STUBS[path], resolveDir: FOLDER}));
	},
};
