// A verdict depends on the program alone: not on the machine, and not on the files beside it.
import {spawn, spawnSync} from 'node:child_process';
import {cpSync, mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {text} from 'node:stream/consumers';
import {setTimeout} from 'node:timers/promises';
import {expect, test, vi} from 'vitest';
import {cleanEnv, PROGRAM, run, scratch} from '../../support/program.js';
import {scripts} from '../../support/sandboxes.js';
import {checkAll, copyOf, idsWith, solutionPath} from './plant.js';

const PAINTBALL = 'paintball/c-style-scanf-getchar.cpp';
const BATTLEBOATS = 'battleboats/stl-sets-mt19937';

const compiler = body => ({CXX: join(scripts({'c++': `${body}; exec /usr/bin/g++ "$@"`}), 'c++')});

test.each(['classmate.cpp', 'classmate.h', '../submissions/classmate.cpp'])('a file cannot include %s', name => {
	const folder = join(scratch(), 'submissions');
	for (const copy of ['classmate.cpp', 'classmate.h']) cpSync(solutionPath(PAINTBALL), join(folder, copy));
	writeFileSync(join(folder, 'mine.cpp'), `#include "${name}"\n// int main()\n`);
	const [submission] = checkAll([join(folder, 'mine.cpp')]);
	expect(idsWith('failed', submission)).toEqual(['build']);
	expect(submission.checks[0].actual).toContain('check the folder');
});

test.each(['a link', 'a neighbour'])('headers are not taken from an include folder that is %s', kind => {
	const folder = copyOf(BATTLEBOATS);
	const include = join(dirname(folder), kind === 'a link' ? 'elsewhere' : 'include');
	mkdirSync(include);
	renameSync(join(folder, 'BattleBoat.h'), join(include, 'BattleBoat.h'));
	if (kind === 'a link') symlinkSync(include, join(folder, 'include'));
	expect(checkAll([folder])[0].checks).toMatchObject([{actual: expect.stringContaining('lacks BattleBoat.h')}]);
});

test('a large file or a Latin-1 name that the solution does not use changes nothing', () => {
	const path = copyOf(PAINTBALL);
	writeFileSync(join(dirname(path), 'large.cpp'), ' '.repeat(1_100_000));
	writeFileSync(Buffer.from(join(dirname(path), 'zoë.h'), 'latin1'), '');
	expect(checkAll([path, dirname(path)]).map(({passed}) => passed)).toEqual([true, true]);
});

test('a file that one run leaves behind does not change the next', () => {
	const refuse = '$& if (fopen("played.txt", "r") || !fopen("played.txt", "w")) return 0;';
	const path = copyOf(PAINTBALL, null, code => code.replace(/int main\(.*\)\s*\{/, refuse));
	expect(checkAll([path])[0].passed).toBe(true);
});

test('a million blank lines, which would take a quadratic search twenty minutes, are checked', () => {
	expect(checkAll([copyOf(PAINTBALL, null, code => code + '\n'.repeat(1_000_000))])[0].passed).toBe(true);
});

test("escape codes in a file's name stay text", () => {
	const cwd = scratch();
	for (const name of ['\x1b[2Ja.cpp', '\x1b]0;b\x07.cpp']) writeFileSync(join(cwd, name), 'int main() {}');
	const {stdout} = run('check . --report /dev/stdout', '', {cwd});
	expect([stdout.includes('several programs'), stdout.includes('\x1b')]).toEqual([true, false]);
});

test('CXX is split as make splits it', () => {
	const path = copyOf(PAINTBALL, null, code => `${code}\nA value;\n`);
	expect(checkAll([path], {env: {CXX: 'g++ -DA="unsigned long"'}})[0].passed).toBe(true);
});

test('a compiler that cannot build anything stops the run before any verdict', () => {
	const env = compiler('echo "cc1plus: error while loading shared libraries: libmpc.so.3" >&2; exit 1');
	const stderr = expect.stringMatching(/libmpc.*CXX/);
	expect(run(['check', solutionPath(PAINTBALL)], '', {env})).toEqual({status: 1, stdout: '', stderr});
});

test('a noexec temporary folder stops the run, with the cause and the cure', () => {
	const TMPDIR = scratch();
	const script = 'mount -t tmpfs -o noexec none "$TMPDIR" && exec "$@"';
	const command = ['-rm', 'sh', '-c', script, 'sh', process.execPath, PROGRAM, 'check', solutionPath(PAINTBALL)];
	const result = spawnSync('unshare', command, {env: cleanEnv({TMPDIR}), encoding: 'utf8'});
	expect(result).toMatchObject({status: 1, stdout: '', stderr: expect.stringMatching(/noexec.*Set TMPDIR/)});
});

test("without the sanitizers' libraries, a read out of bounds is still caught", () => {
	const env = compiler('case "$*" in *-fno-sanitize-recover*) echo "ld: cannot find -lubsan" >&2; exit 1; esac');
	const bug = '$& int cells[2] = {}; volatile int past = 2; past = cells[past];';
	const path = copyOf(BATTLEBOATS, 'BattleBoat.cpp', code => code.replace(/::isSunk\(\) const\s*\{/, bug));
	const [submission] = checkAll([path], {env});
	expect([submission.sanitizers, idsWith('failed', submission)]).toEqual(['undefined (trapping)', ['isSunk']]);
});

test('the clock is fixed even where the sanitizers are linked in first, as clang links them', () => {
	const abortIfReal = `$& if (labs(time(0) - ${Math.floor(Date.now() / 1000)}) < 3600) abort();`;
	const edit = code => code.replace('srand(time(0));', abortIfReal);
	const path = copyOf('battleboats/visual-studio-min-helper', 'Source.cpp', edit);
	const [submission] = checkAll([path], {env: {CXX: 'g++ -static-libasan'}});
	expect(submission).toMatchObject({passed: true, sanitizers: 'address,undefined'});
});

test('a layout that comes from /dev/urandom makes the games unknown, and fails nothing', () => {
	const seed = '[] { unsigned seed = 0; fread(&seed, 4, 1, fopen("/dev/urandom", "r")); return seed; }()';
	const path = copyOf(BATTLEBOATS, 'BattleBoatBoard.cpp', code => code.replace('std::random_device{}()', seed));
	const [submission] = checkAll([path]);
	expect(idsWith('failed', submission)).toEqual([]);
	for (const id of ['shot', 'results'])
		expect(submission.checks.find(check => check.id === id).actual).toContain('cannot be repeated');
});

test('a missing return is named, whatever the compiler would make of it', () => {
	const edit = code => code.replace(/int main\(.*\)\s*\{/, 'int greet() {}\n$& greet();');
	const paths = [
		copyOf(PAINTBALL, null, edit),
		copyOf(BATTLEBOATS, 'BattleBoat.cpp', code => code.replace(/(::isSunk\(\) const\s*\{\s*)return/, '$1')),
	];
	for (const {checks} of checkAll(paths))
		expect(checks.find(({status}) => status === 'failed').actual).toMatch(/in (greet|isSunk), .*without a return/);
});

test('a check that is suspended for longer than its time limit gives the same result', async () => {
	const TMPDIR = scratch();
	const check = spawn(process.execPath, [PROGRAM, 'check', '--json', copyOf(PAINTBALL)], {
		env: cleanEnv({TMPDIR}),
	});
	const output = text(check.stdout);
	const isBuilding = () => readdirSync(TMPDIR, {recursive: true}).some(name => name.endsWith('HW2.cpp'));
	await vi.waitUntil(() => isBuilding() && readdirSync(TMPDIR).length > 1, {timeout: 30_000, interval: 5});
	check.kill('SIGSTOP');
	await setTimeout(61_000);
	check.kill('SIGCONT');
	expect(JSON.parse(await output).submissions[0].passed).toBe(true);
}, 120_000);
