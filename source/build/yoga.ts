import {execFileSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {resolve} from 'node:path';
import type {Plugin} from 'esbuild';

const YOGA = 'node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
const BINARYEN = 'node_modules/binaryen';
const CACHE_FOLDER = 'node_modules/.cache';

/** Translates Yoga with wasm2js. That takes seconds, so the result is cached until Yoga or binaryen changes. */
function translateYoga(): string {
	const [, base64] = /base64,([^"]{100,})"/.exec(readFileSync(YOGA, 'utf8')) ?? [];
	if (!base64) throw new Error(`${YOGA} no longer holds its WebAssembly.`);
	const hash = createHash('sha256')
		.update(base64)
		.update(readFileSync(`${BINARYEN}/package.json`));
	const path = resolve(CACHE_FOLDER, `yoga-${hash.digest('hex').slice(0, 16)}.js`);
	if (!existsSync(path)) {
		const [input, output] = [`${path}.${process.pid}.wasm`, `${path}.${process.pid}`];
		mkdirSync(CACHE_FOLDER, {recursive: true});
		writeFileSync(input, base64, 'base64');
		execFileSync(process.execPath, [`${BINARYEN}/bin/wasm2js`, '-O', '--emscripten', input, '-o', output]);
		rmSync(input);
		renameSync(output, path);
	}
	return readFileSync(path, 'utf8');
}

/**
 * Provides the module `yoga-as-js`: Ink's layout engine, Yoga, translated from WebAssembly to JavaScript. Needed
 * because V8 reserves 10 GiB of address space for WebAssembly memory, which exceeds `ulimit -v` on shared servers.
 */
export const yogaPlugin: Plugin = {
	name: 'yoga',
	setup(build) {
		build.onResolve({filter: /^yoga-as-js$/}, ({path}) => ({path, namespace: 'yoga'}));
		build.onLoad({filter: /./, namespace: 'yoga'}, () => ({
			// Saves 5% of a second start: sizes in whole cells need no rounding to 32 bits after each step of a sum.
			contents: `export ${translateYoga().replaceAll('Math_fround(', '(')}`,
		}));
	},
};
