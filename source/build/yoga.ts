import {execFileSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {resolve} from 'node:path';
import type {Plugin} from 'esbuild';
import {edited, type Patch} from './patches.js';

const YOGA = 'node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
const BINARYEN = 'node_modules/binaryen';
const KEPT = 'node_modules/.cache';

/** The translation takes some seconds, so it is kept for as long as Yoga and binaryen stay the same. */
function translated(): string {
	const [, base64] = /base64,([^"]{100,})"/.exec(readFileSync(YOGA, 'utf8')) ?? [];
	if (!base64) throw new Error(`${YOGA} no longer holds its WebAssembly.`);
	const hash = createHash('sha256')
		.update(base64)
		.update(readFileSync(`${BINARYEN}/package.json`));
	const path = resolve(KEPT, `yoga-${hash.digest('hex').slice(0, 16)}.js`);
	if (!existsSync(path)) {
		const [input, output] = [`${path}.${process.pid}.wasm`, `${path}.${process.pid}`];
		mkdirSync(KEPT, {recursive: true});
		writeFileSync(input, base64, 'base64');
		execFileSync(process.execPath, [`${BINARYEN}/bin/wasm2js`, '-O', '--emscripten', input, '-o', output]);
		rmSync(input);
		renameSync(output, path);
	}
	return readFileSync(path, 'utf8');
}

const EDITS: Patch['edits'] = [
	// Yoga starts with 16 MiB of memory, which a tight limit can ill spare. It asks for more when it needs it.
	[`new ArrayBuffer(${16 * 2 ** 20})`, `new ArrayBuffer(${2 * 2 ** 20})`],
	// Node decodes Yoga's data faster than a loop that has only just been loaded.
	[/var b1, b2, i = 0.*?\n {4}\}/s, "uint8Array.set(Buffer.from(b64, 'base64'), offset);"],
];

/**
 * Gives `yoga-as-js`: Yoga's WebAssembly as JavaScript. V8 reserves 10 GiB of addresses for any WebAssembly memory,
 * which is more than the `ulimit -v` of a shared server allows.
 */
export const yogaPlugin: Plugin = {
	name: 'yoga',
	setup(build) {
		build.onResolve({filter: /^yoga-as-js$/}, ({path}) => ({path, namespace: 'yoga'}));
		build.onLoad({filter: /./, namespace: 'yoga'}, () => ({contents: `export ${edited(YOGA, translated(), EDITS)}`}));
	},
};
