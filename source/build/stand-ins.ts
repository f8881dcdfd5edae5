import {resolve} from 'node:path';
import type {Plugin} from 'esbuild';

/** The file in `stand-ins/` that replaces an import, if any. The rule for keeping one is the same as in patches.ts. */
function standInFor(path: string, importer: string): string | undefined {
	// Saves 62% of a key press: Ink's `Output` rebuilds every cell of the window for every frame.
	if (path === './output.js' && /[\\/]ink[\\/]build[\\/]/.test(importer)) return 'output.ts';
	// Needed: Ink's string-width 8 is a syntax error on Node 18. wrap-ansi expects the widths of version 7.
	if (path === 'string-width') return /[\\/]wrap-ansi[\\/]/.test(importer) ? 'string-width-7.ts' : 'string-width.ts';
	// Needed: slice-ansi cuts Indic text at the wrong column. Its `Intl.Segmenter` also costs 10% of a second start.
	return path === 'slice-ansi' ? 'slice-ansi.ts' : undefined;
}

/** Replaces three modules that Ink imports with our own versions. */
export const standInPlugin: Plugin = {
	name: 'stand-ins',
	setup(build) {
		build.onResolve({filter: /./}, ({path, importer, kind}) => {
			// A stand-in uses `require` to load the real package lazily, so leave those calls alone.
			const file = kind === 'require-call' ? undefined : standInFor(path, importer);
			return file ? {path: resolve('source/build/stand-ins', file)} : undefined;
		});
	},
};
