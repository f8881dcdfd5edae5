// Times `check` on each right solution from test/features/check/solutions, and on a class of them at once. Only a plain
// g++ build is subtracted, so compiling the harness and the sanitizers counts against the check.

import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {copyOf, solutionPath} from '../features/check/plant.js';
import {run, scratch} from '../support/program.js';
import {median, report} from './report.js';

/** A solution's figure is the median of this many checks, each against the plain build just before it. */
const ROUNDS = 5;

const CLASS_SIZE = 40;

function secondsFor(paths) {
	const start = performance.now();
	const {status, stdout} = run(['check', ...paths]);
	if (status !== 0) throw new Error(stdout);
	return (performance.now() - start) / 1000;
}

/** The seconds that one check takes beyond compiling the same files plainly with g++. */
function overheadOf(path) {
	const isFile = path.endsWith('.cpp');
	const files = isFile ? [path] : readdirSync(path).flatMap(name => (name.endsWith('.cpp') ? join(path, name) : []));
	const hasMain = files.some(file => /\bmain\s*\(/.test(readFileSync(file, 'utf8')));
	const start = performance.now();
	// A solution written for Visual Studio may fail to link here, which takes as long.
	spawnSync('g++', hasMain ? files : ['-c', ...files], {cwd: scratch()});
	const compiling = (performance.now() - start) / 1000;
	return secondsFor([path]) - compiling;
}

export function benchCheck() {
	const paths = [];
	for (const game of ['paintball', 'battleboats']) {
		const own = readdirSync(solutionPath(game)).map(name => copyOf(`${game}/${name}`));
		const overheads = own.map(path => median(Array.from({length: ROUNDS}, () => overheadOf(path))));
		const worst = Math.max(...overheads);
		const result = `median ${median(overheads).toFixed(2)} s, worst ${worst.toFixed(2)} s`;
		report(`One check of ${game}, beyond a plain g++ build`, result, 'at most 2 s', worst <= 2);
		paths.push(...own);
	}
	const all = Array.from({length: CLASS_SIZE}, (_, index) => paths[index % paths.length]);
	const [together, inTurn] = [secondsFor(all), all.reduce((sum, path) => sum + secondsFor([path]), 0)];
	const result = `${(together / inTurn).toFixed(2)} × one after another; ${together.toFixed(0)} against ${inTurn.toFixed(0)} s`;
	report(`${CLASS_SIZE} submissions`, result, 'at most 0.6 ×', together <= 0.6 * inTurn);
}
