import {execFileSync, spawnSync} from 'node:child_process';
import {cpSync, readdirSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {hostname, userInfo} from 'node:os';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cleanEnv, PROGRAM, run, scratch} from '../../support/program.js';
import {KEY, launch} from '../../support/terminal.js';
import {BUGS} from './bugs.js';
import {checkAll, copyOf, idsWith, plant, solutionPath} from './plant.js';

const PAINTBALL = 'paintball/one-long-main-cin.cpp';
const BATTLEBOATS = 'battleboats/visual-studio-min-helper';
const bug = what => BUGS.find(entry => entry[3] === what);

function source(text, name = 'game.cpp') {
	const path = join(scratch(), name);
	writeFileSync(path, `#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <unistd.h>\n${text}`);
	return path;
}

test('one path gives every check and what a person must check, and leaves no file behind', () => {
	const [folder, TMPDIR] = [copyOf(BATTLEBOATS), scratch()];
	const before = readdirSync(folder);
	const {status, stdout} = run(['check', folder], '', {env: {TMPDIR}});
	expect(stdout).toMatch(/^Battleboats: .*\n16 passed\n\nOnly a person can check:\n- /s);
	expect([status, readdirSync(folder), readdirSync(TMPDIR)]).toEqual([0, before, []]);
});

test('a failure gives the rule, what was typed, and what should have happened', () => {
	const {status, stdout} = run(['check', plant(bug('play goes on after a win'))]);
	expect(status).toBe(1);
	expect(stdout).toMatch(
		/win: Shooting the opponent wins the game.\n {2}Expected: .* the game ends.\n {2}Instead: {2}It went on.*> O\n/s,
	);
});

test('files saved by Visual Studio, in a nested folder and with other letter case, give the same result', () => {
	const root = scratch();
	const folder = join(root, 'HW 5', 'Battleboats');
	cpSync(solutionPath(BATTLEBOATS), folder, {recursive: true});
	for (const [index, name] of readdirSync(folder).entries()) {
		const text = `// Zoë\n#include "pch.h"\n${readFileSync(join(folder, name), 'utf8')}`.replaceAll('\n', '\r\n');
		writeFileSync(
			join(folder, name),
			index % 2 ? Buffer.from(text, 'latin1') : Buffer.from(`\ufeff${text}`, 'utf16le'),
		);
	}
	renameSync(join(folder, 'BattleBoat.h'), join(folder, 'battleboat.h'));
	expect(checkAll([root])).toMatchObject([{game: 'battleboats', passed: true}]);
});

test('the source is judged even when the program does not build', () => {
	const [submission] = checkAll([
		copyOf(PAINTBALL, null, code => code.replace('const int SIZE = 10;', 'int SIZE = 10')),
	]);
	expect(idsWith('failed', submission)).toEqual(['build', 'size']);
	expect(idsWith('passed', submission)).toEqual(['enum', 'switch', 'comments', 'file-name']);
});

test("a compile error shows the compiler's first errors", () => {
	const {status, stdout} = run(['check', source('int main() { return missing; }')]);
	expect([status, stdout]).toEqual([1, expect.stringMatching(/failed +build.*game\.cpp:5:\d+: error: .*missing/s)]);
});

test("a class's own macro does not reach the driver, and its missing brace is not blamed on it", () => {
	const ending = text => copyOf(BATTLEBOATS, 'BattleBoatsGame.cpp', code => `${code}\n${text}\n`);
	const [macro, brace] = checkAll([ending('#define board 1'), ending('void unfinished() {')]);
	expect(macro.passed).toBe(true);
	expect(JSON.stringify(brace)).toMatch(/BattleBoatsGame\.cpp:\d+:\d+: error: expected '}'/);
	expect(JSON.stringify(brace)).toContain('| void unfinished() {');
	expect(JSON.stringify(brace)).not.toMatch(/blindshot-(driver|joined)/);
});

test('programs that loop, flood, eat memory or fork do not stop the table, and leave no process', () => {
	const hostile = [
		'int main() { for (volatile int n = 0;; n = 0); }',
		'int main() { for (;;) puts("more"); }',
		'int main() { for (;;) memset(malloc(1 << 26), 1, 1 << 26); }',
		'int main() { for (int n = 0; n < 3; n++) fork(); for (;;) pause(); }',
	];
	const results = checkAll([...hostile.map(text => source(text)), copyOf(PAINTBALL)]);
	expect(results.map(({passed}) => passed)).toEqual([false, false, false, false, true]);
	expect(JSON.stringify(results)).toMatch(/never finished.*printed without end.*256 MB/);
	expect(spawnSync('pgrep', ['-r', 'R,S,D', '-f', '^/.*/blindshot-program$']).status).toBe(1);
}, 120_000);

test("a student's text stays text on the screen, in the report and in a spreadsheet", () => {
	const folder = scratch();
	cpSync(source('int main() { puts("\\33]0;title\\7\\33[2J```\\n# heading"); abort(); }'), join(folder, '=1+1.cpp'));
	const {stdout} = run(['check', '=1+1.cpp', '--report', 'report.md'], '', {cwd: folder});
	const report = readFileSync(join(folder, 'report.md'), 'utf8');
	expect(stdout + report).not.toContain('\x1b');
	expect(report).toMatch(/````text\n.*```\n +# heading\n````/s);
	for (const fact of [userInfo().username, hostname(), 'UTC', 'SHA-256']) expect(report).toContain(fact);
	expect(run(['check', '=1+1.cpp', '--csv'], '', {cwd: folder}).stdout).toMatch(
		/^path,game,passed,.*\n'=1\+1\.cpp,paintball,false,/,
	);
});

test("under ulimit -v, where the address sanitizer cannot run, a crash still has the student's line", () => {
	const paths = [solutionPath(BATTLEBOATS), plant(bug('null pointer crash on a miss'))];
	const script = 'ulimit -v 2000000; "$@"; true';
	const output = execFileSync('sh', ['-c', script, 'sh', process.execPath, PROGRAM, 'check', '--json', ...paths], {
		env: cleanEnv(),
	});
	const [right, wrong] = JSON.parse(output.toString()).submissions;
	expect([right.passed, idsWith('failed', wrong)]).toEqual([true, ['shot']]);
	expect(JSON.stringify(wrong)).toContain('BattleBoatsGame.cpp:19');
});

test('on the full screen the checklist fills in, Enter steps through a failure, and a save checks it again', async () => {
	const entry = bug('play goes on after a win');
	const path = plant(entry);
	const session = await launch(['check', path], {first: 'Compiling'});
	await session.see('passed, 1 failed', 50_000);
	await session.press(KEY.enter, 'Step 1 of');
	await session.press('\x1b[F', 'Instead');
	cpSync(solutionPath(entry[0]), path);
	await session.see('PASSED', 50_000);
	await session.press('r', 'Compiling');
	await session.see('PASSED', 50_000);
	expect(await session.quit()).toMatchObject({status: 0});
}, 150_000);

test('the menu asks for a path, and quitting before the end is no pass', async () => {
	const TMPDIR = scratch();
	const session = await launch([], {cwd: solutionPath(BATTLEBOATS), env: {TMPDIR}});
	await session.select('Check my');
	await session.press(KEY.enter, 'File or folder');
	await session.press(KEY.enter, 'CHECK BATTLEBOATS');
	expect(await session.quit()).toMatchObject({status: 1});
	expect(readdirSync(TMPDIR)).toEqual([]);
});
