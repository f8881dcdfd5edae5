// What `check` says of a path that holds no solution. These tests need no compiler: test/features/check/ has those that do.
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {run, scratch} from '../../support/program.js';

function check(files, args, CXX = '/bin/false') {
	const cwd = scratch();
	for (const [name, text] of Object.entries(files)) {
		mkdirSync(dirname(join(cwd, name)), {recursive: true});
		writeFileSync(join(cwd, name), text);
	}
	return {cwd, ...run(`check ${args}`, '', {cwd, env: CXX ? {CXX} : {PATH: cwd}})};
}

const MAIN = 'int main() {}';

test.each([
	[{}, 'nowhere', 'no such file or folder'],
	[{'hw.zip': 'PK'}, 'hw.zip', 'the zip is damaged'],
	[{'hw.rar': ''}, '.', 'hw.rar is a .rar archive'],
	[{'design.docx': ''}, 'design.docx', 'not C++ source'],
	[{'BattleBoat.h': '', 'BattleBoat.cpp': '', 'main.cpp': MAIN}, '.', 'lacks BattleBoatBoard.h, BattleBoatBoard.cpp'],
	[{'a.cpp': MAIN, 'b.cpp': `${MAIN};`}, '.', 'several programs, such as a.cpp and b.cpp'],
	[{'a/hw.cpp': MAIN, 'b/hw.cpp': `${MAIN};`}, '.', 'several solutions, such as a and b'],
	[{'big.cpp': MAIN.padEnd(2 ** 20 + 1)}, 'big.cpp', 'over the limit of 1 MiB'],
])('%#: a path with no solution gets advice', (files, path, advice) => {
	expect(check(files, path)).toMatchObject({status: 1, stdout: expect.stringContaining(advice)});
	const {submissions} = JSON.parse(check(files, `${path} --json`).stdout);
	expect(submissions).toMatchObject([{path, game: null, passed: false, checks: [{id: 'build', status: 'failed'}]}]);
});

test.each([
	['', 'Install g++ or clang++'],
	['no-such-compiler', 'CXX names "no-such-compiler"'],
])('with CXX=%j and no compiler it says what to do', (CXX, advice) => {
	expect(check({'a.cpp': MAIN}, 'a.cpp', CXX)).toMatchObject({status: 1, stderr: expect.stringContaining(advice)});
});

test('a starter that cannot be read stops the run', () => {
	const stderr = expect.stringMatching(/--starter nowhere: .*no such file/);
	expect(check({'a.cpp': MAIN}, 'a.cpp --starter nowhere')).toMatchObject({status: 1, stdout: '', stderr});
});

test('it needs a path, and one format', () => {
	for (const args of ['', '. --json --csv']) expect(check({}, args).status).toBe(2);
});

test('a report never replaces a source file', () => {
	const {cwd, status, stderr} = check({'a.cpp': MAIN}, 'a.cpp --report a.cpp');
	expect([status, stderr]).toEqual([1, expect.stringContaining('it holds something else')]);
	expect(readFileSync(join(cwd, 'a.cpp'), 'utf8')).toBe(MAIN);
});
