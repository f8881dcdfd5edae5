// Times `grade` on a class with a folder for each student. The students take turns through the right solutions in
// test/features/check/solutions, and every fourth has one of the planted bugs instead. Each source file ends with a
// declaration of its own, so no two are alike. The baseline is a plain g++ build of each student, two at a time,
// as the mean of one round before grading and one after.

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {appendFileSync, cpSync, readdirSync, readFileSync, statSync} from 'node:fs';
import {basename, join} from 'node:path';
import {text} from 'node:stream/consumers';
import pMap from 'p-map';
import {BUGS} from '../features/check/bugs.js';
import {copyOf, plant, solutionPath} from '../features/check/plant.js';
import {cleanEnv, PROGRAM, scratch} from '../support/program.js';
import {report} from './report.js';

const [CLASS_SIZE, LARGE_CLASS_SIZE] = [25, 300];

const listSources = folder => readdirSync(folder).flatMap(name => (name.endsWith('.cpp') ? join(folder, name) : []));

/** A larger class repeats the same mix of programs, so that its time can be compared. */
function makeClass(game, size) {
	const [folder, solutions] = [scratch(), readdirSync(solutionPath(game))];
	const bugs = BUGS.filter(([solution]) => solution.startsWith(game));
	for (let student = 0; student < size; student++) {
		const place = student % CLASS_SIZE;
		const work =
			place % 4 === 3
				? plant(bugs[Math.floor((place / CLASS_SIZE) * bugs.length)])
				: copyOf(`${game}/${solutions[(place - Math.floor(place / 4)) % solutions.length]}`);
		const own = join(folder, `student${student}`);
		cpSync(work, statSync(work).isFile() ? join(own, basename(work)) : own, {recursive: true});
		for (const file of listSources(own)) appendFileSync(file, `\nextern int student${student};\n`);
	}
	return folder;
}

async function timeCompiling(folder) {
	const compile = name =>
		once(spawn('g++', listSources(join(folder, name)), {cwd: scratch(), stdio: 'ignore'}), 'exit');
	const start = performance.now();
	await pMap(readdirSync(folder), compile, {concurrency: 2});
	return (performance.now() - start) / 1000;
}

/** The seconds that grading takes, and the peak memory of Blindshot's own process. */
async function timeGrading(folder, out = join(scratch(), 'grading')) {
	const start = performance.now();
	const grade = spawn(process.execPath, [PROGRAM, 'grade', folder, '--out', out, '--json'], {env: cleanEnv()});
	let megabytes = 0;
	const timer = setInterval(() => {
		const peak = /^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${grade.pid}/status`, 'utf8'));
		if (peak) megabytes = peak[1] / 1024;
	}, 100);
	grade.on('exit', () => clearInterval(timer));
	const [output, errors] = await Promise.all([text(grade.stdout), text(grade.stderr), once(grade, 'exit')]);
	if (!output) throw new Error(errors);
	const seconds = (performance.now() - start) / 1000;
	const built = JSON.parse(output).students.filter(({checks}) =>
		checks.some(({id, status}) => id === 'build' && status === 'passed'),
	);
	if (built.length < 0.9 * readdirSync(folder).length) throw new Error(`Only ${built.length} programs were built.`);
	return {seconds, megabytes, out};
}

function compare(figure, ours, theirs, atMost, unit = 's') {
	const result = `${(ours / theirs).toFixed(2)} ×; ${ours.toFixed(1)} against ${theirs.toFixed(1)} ${unit}`;
	report(figure, result, `at most ${atMost} ×`, ours <= atMost * theirs);
}

export async function benchGrade() {
	for (const [game, atMost] of Object.entries({paintball: 2.5, battleboats: 1.5})) {
		const folder = makeClass(game, CLASS_SIZE);
		const [before, first, after] = [
			await timeCompiling(folder),
			await timeGrading(folder),
			await timeCompiling(folder),
		];
		const compiling = (before + after) / 2;
		const second = await timeGrading(folder, first.out);
		compare(`Grading ${CLASS_SIZE} of ${game}, × compiling them`, first.seconds, compiling, atMost);
		compare('A second run, × the first', second.seconds, first.seconds, 0.1);
	}
}

export async function benchLargeClass() {
	const small = await timeGrading(makeClass('paintball', CLASS_SIZE));
	const large = await timeGrading(makeClass('paintball', LARGE_CLASS_SIZE));
	const sizes = `${LARGE_CLASS_SIZE} students, × ${CLASS_SIZE}`;
	compare(`Time for ${sizes}`, large.seconds, small.seconds, LARGE_CLASS_SIZE / CLASS_SIZE);
	compare(`Peak memory for ${sizes}`, large.megabytes, small.megabytes, 1.25, 'MB');
}
