// Times `check` on each right solution in test/features/check/solutions, and on a class's worth at once. Only a plain
// g++ compile is subtracted, so compiling the harness and the sanitizers counts against the check.

import {execFileSync} from 'node:child_process';
import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {copyOf, solutionPath} from '../features/check/plant.js';
import {run, scratch} from '../support/program.js';
import {median, report} from './report.js';

const SUBMISSIONS = 40;

function secondsFor(paths) {
	const start = performance.now();
	const {status, stdout} = run(['check', ...paths]);
	if (status !== 0) throw new Error(stdout);
	return (performance.now() - start) / 1000;
}

/** The seconds that one check takes beyond compiling the same files plainly with g++. */
function overheadOf(path) {
	const files = path.endsWith('.cpp')
		? [path, '-o', 'a.out']
		: [
				'-c',
				...readdirSync(path)
					.filter(name => /^Battle.*cpp$/.test(name))
					.map(name => join(path, name)),
			];
	const start = performance.now();
	execFileSync('g++', files, {cwd: scratch()});
	const compiling = (performance.now() - start) / 1000;
	return secondsFor([path]) - compiling;
}

export function benchCheck() {
	const paths = ['paintball', 'battleboats'].flatMap(game =>
		readdirSync(solutionPath(game)).map(name => copyOf(`${game}/${name}`)),
	);
	const overheads = paths.map(path => median([0, 1, 2].map(() => overheadOf(path))));
	const worst = Math.max(...overheads);
	report(
		'One check, beyond its compile time',
		`median ${median(overheads).toFixed(2)} s, worst ${worst.toFixed(2)} s`,
		'at most 2 s',
		worst <= 2,
	);
	const all = Array.from({length: SUBMISSIONS}, (_, index) => paths[index % paths.length]);
	const [together, inTurn] = [secondsFor(all), all.reduce((sum, path) => sum + secondsFor([path]), 0)];
	const result = `${(together / inTurn).toFixed(2)} × one after another; ${together.toFixed(0)} against ${inTurn.toFixed(0)} s`;
	report(`${SUBMISSIONS} submissions`, result, 'at most 0.6 ×', together <= 0.6 * inTurn);
}
