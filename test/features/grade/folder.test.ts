// Decisions, and the folder that keeps them. No program here compiles, which keeps the tests quick.
import {appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {GradingFolder} from '../../../source/features/grade/folder.js';
import {Grading} from '../../../source/features/grade/grading.js';
import {PAINTBALL} from '../../../source/games/paintball/definition.js';
import {ROOT, run, scratch} from '../../support/program.js';

vi.setConfig({testTimeout: 300_000});

const BROKEN = '#error opponent partner\nint main() {}\n';

function makeFolder(...files) {
	const cwd = scratch();
	mkdirSync(join(cwd, 'class'));
	for (const file of files) writeFileSync(join(cwd, 'class', file), BROKEN);
	const grade = (flags = '') => run(`grade class ${flags}`, '', {cwd});
	return {cwd, grade, read: name => readFileSync(join(cwd, 'grading', name), 'utf8')};
}

test('a stored decision makes a grade final, until the files or the rubric change', () => {
	const {cwd, grade, read} = makeFolder('lee_41000_7_a.cpp', 'kim_41001_8_a.cpp');
	cpSync(join(ROOT, 'test/fixtures/grading-1'), join(cwd, 'grading'), {recursive: true});
	const rubric = read('rubric.csv');
	const {stdout} = grade('--assignment Paint');
	expect(stdout).toMatch(/kim +needs you +failed build; unknown: win; by hand: style/);
	expect(stdout).toContain('no check\'s id, so scored by hand: "style"');
	expect(read('grades.csv')).toBe('\ufeffStudent,ID,Section,Paint\nlee,41000,,6.5\n');
	expect(read('rubric.csv')).toBe(rubric);

	writeFileSync(join(cwd, 'grading/rubric.csv'), rubric.replace('style,4', 'style,2'));
	expect(grade().stdout).toContain('changed since you decided: style\n');
	appendFileSync(join(cwd, 'class/lee_41000_7_a.cpp'), '// Later\n');
	expect(JSON.parse(grade('--json').stdout).students[1]).toMatchObject({
		isFinal: false,
		decisions: [
			{id: 'win', points: 3, remark: 'It lacks one semicolon.', isStale: true},
			{id: 'style', isStale: true},
		],
	});
	expect(read('grades.csv')).not.toContain('41000');
});

test("a decision is on disk at once, and keeps another window's", () => {
	const [path, student] = [scratch(), {id: '1', name: 'lee', attachments: []}];
	const outcome = {fingerprint: 'f', game: 'paintball', checks: []};
	writeFileSync(join(path, 'rubric.csv'), 'check,points\nstyle,4\nreport,6');
	const open = () => new Grading(new GradingFolder(path, ['1']), [{student, outcome}], PAINTBALL, 'Paint');
	const [one, other] = [open(), open()];
	one.decide(one.grades[0], 'style', 0, '');
	other.decide(other.grades[0], 'report', 5, '');
	expect(open().grades).toMatchObject([{points: 5, isFinal: true}]);
	one.decide(one.grades[0], 'style', undefined, '');
	expect(open().grades).toMatchObject([{points: 5, isFinal: false}]);
});

test('an entry in a folder gets a Canvas id only from the roster', () => {
	const {cwd, grade, read} = makeFolder('abc0123.cpp', '41007.cpp');
	grade();
	expect(read('rubric.csv')).toContain('\nbuild,20,');
	writeFileSync(join(cwd, 'grading/rubric.csv'), 'check,points\nbuild,1');
	expect(grade().stdout).toContain('no Canvas ids');
	expect(read('grades.csv')).toContain('\n41007,,,0\nabc0123,,,0\n');
	writeFileSync(join(cwd, 'export.csv'), 'Student,ID,SIS Login ID,Section,Lab (1)\nLee,41000,abc0123,001,');
	expect(grade('--roster export.csv').stdout).toContain('not in grades.csv: 41007');
	expect(read('grades.csv')).toBe('\ufeffStudent,ID,Section,Lab (1)\nLee,41000,001,0\n');
});

test('an anonymous class gets feedback and no grades, and is told why', () => {
	const {cwd, grade, read} = makeFolder('anon_x1Yz_7_a.cpp', 'LATE_anon_12345_8_a.cpp');
	mkdirSync(join(cwd, 'grading'));
	writeFileSync(join(cwd, 'grading/rubric.csv'), 'check,points\nbuild,1');
	expect(grade().stdout).toMatch(/2 final.*until it is posted/s);
	expect(read('grades.csv')).toBe('\ufeffStudent,ID,Section,Homework 2\n');
	expect(read('feedback.zip')).toContain('LATE_anon_12345_8_a.cpp');
});

test.each([
	['grades.csv', 'Mine', 'holds other work'],
	['grading.json', '{"version": 2}', 'newer Blindshot'],
	['grading.json', '{"version": 1, "students": ["5"]}', "another class's grades"],
])('a folder with %s that holds %s is left alone', (name, text, message) => {
	const {cwd, grade, read} = makeFolder('lee_41000_7_a.cpp');
	mkdirSync(join(cwd, 'grading'));
	writeFileSync(join(cwd, 'grading', name), text);
	expect(grade()).toMatchObject({status: 1, stderr: expect.stringContaining(message)});
	expect([readdirSync(join(cwd, 'grading')), read(name)]).toEqual([[name], text]);
});
