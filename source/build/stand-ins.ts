import {resolve} from 'node:path';
import type {Plugin} from 'esbuild';

/** The imports that get a file from `stand-ins/`, each with its reason. */
const STAND_INS: Readonly<Record<string, string>> = {
	// Node 18 cannot read version 8, and both versions segment every row that has a border or a block in it.
	'string-width': 'string-width.ts',
	// It segments every line of a box that hides its overflow, on every frame.
	'slice-ansi': 'slice-ansi.ts',
};

function standInFor(path: string, importer: string): string | undefined {
	// Ink's own makes an object for every cell of the window, and segments every line, on every frame.
	if (path === './output.js' && /[\\/]ink[\\/]build[\\/]/.test(importer)) return 'output.ts';
	return path === 'string-width' && /[\\/]wrap-ansi[\\/]/.test(importer) ? 'string-width-7.ts' : STAND_INS[path];
}

/** Swaps three of Ink's slow parts for quick ones that give the same frames. */
export const standInPlugin: Plugin = {
	name: 'stand-ins',
	setup(build) {
		build.onResolve({filter: /./}, ({path, importer, kind}) => {
			// A `require` is how a stand-in reaches the real package, on first need.
			const file = kind === 'require-call' ? undefined : standInFor(path, importer);
			return file ? {path: resolve('source/build/stand-ins', file)} : undefined;
		});
	},
};
