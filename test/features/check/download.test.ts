import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {readSolution} from '../../../source/features/check/checker.js';
import {checkStudent} from '../../../source/features/check/student.js';
import {PAINTBALL} from '../../../source/games/paintball/definition.js';
import {
	expandDownloads,
	fingerprintStudent,
	readDownload,
	readStudentFiles,
	readStudents,
} from '../../../source/system/students.js';
import {downloadWith, folderWith, zip} from '../../support/archives.js';
import {run} from '../../support/program.js';

const MAIN = 'int main() {}\n';

const CLASS = {
	'doejane_41000_9_my_1_2_hw (1).cpp': MAIN,
	'doejane_41000_10_design.pdf': 'PDF',
	'doejane_LATE_41001_11_abc0123HW2-2.cpp': MAIN,
	'peña_josé_41002_12_hw.zip': zip({'HW/a.cpp': MAIN}),
	'王伟_41003_text.html': '<p>',
	'anon_LATE_41004_link.html': '<a>',
	'zed_41005_13_hw.zip': 'damaged',
};

/** One student with these attachments. */
async function studentWith(files) {
	const named = Object.entries(files).map(([name, bytes], index) => [`doe_1_${index + 9}_${name}`, bytes]);
	return (await readDownload(downloadWith(Object.fromEntries(named))))[0];
}

test('a zip, its folder and all of its files give the same students', async () => {
	const folder = folderWith({...CLASS, '.DS_Store': '', 'grading/grades.csv': ''});
	const students = await readStudents(downloadWith(CLASS));
	expect(
		students.map(({id, name, isLate, isAnonymous, attachments}) => [id, name, isLate, isAnonymous, attachments.length]),
	).toEqual([
		['41004', 'anon', true, false, 1],
		['41000', 'doejane', false, false, 2],
		['41001', 'doejane', true, false, 1],
		['41002', 'peña_josé', false, false, 1],
		['41005', 'zed', false, false, 1],
		['41003', '王伟', false, false, 1],
	]);
	expect([...(await readStudentFiles(students[1])).keys()]).toEqual(['my_1_2_hw (1).cpp', 'design.pdf']);
	const prints = await Promise.all(students.map(fingerprintStudent));
	expect(new Set(prints).size).toBe(6);
	for (const paths of [[folder], Object.keys(CLASS).map(name => join(folder, name))])
		expect(await Promise.all((await expandDownloads(paths)).map(fingerprintStudent))).toEqual(prints);
	expect((await readSolution(folder)).message).toContain("a whole class's download");
});

test('anonymous students are told apart by their codes', async () => {
	const files = {'anon_x7kp2_9_1_2_a.cpp': MAIN, 'LATE_anon_12345_10_a.cpp': MAIN};
	expect(await readDownload(folderWith(files))).toMatchObject([
		{id: '12345', isLate: true, isAnonymous: true},
		{id: 'x7kp2', isLate: false, isAnonymous: true, attachments: [{originalName: '1_2_a.cpp'}]},
	]);
});

test("a student's own folder is no download, and one attachment is read under its original name", async () => {
	const folder = folderWith({'a.cpp': MAIN, 'backup_2024_01_old.zip': '', 'img_2024_01_1.png': ''});
	expect(await readDownload(folder)).toBeUndefined();
	const file = join(folderWith(CLASS), 'doejane_LATE_41001_11_abc0123HW2-2.cpp');
	expect((await readSolution(file)).entries).toEqual(['abc0123HW2-2.cpp']);
});

test("Canvas's -1 is taken off, unless an #include has it, and the later of two uploads counts", async () => {
	const main = `#include "Boat.h"\n#include "part-1.h"\n${MAIN}`;
	const student = await studentWith({
		'a.cpp': 'old',
		'a-1.cpp': main,
		'Boat-2.h': '',
		'Boat-1.cpp': '',
		'part-1.h': '',
	});
	const {sources} = await readSolution(student);
	expect([...sources.keys()]).toEqual(['a.cpp', 'Boat.h', 'Boat.cpp', 'part-1.h']);
});

test("Battleboats' classes are found when each was handed in again", async () => {
	const files = ['BattleBoat', 'BattleBoatBoard', 'BattleBoatsGame'].flatMap(name => [
		[`${name}-1.h`, ''],
		[`${name}-2.cpp`, `#include "${name}.h"`],
	]);
	const {assignment, sources} = await readSolution(await studentWith(Object.fromEntries(files)));
	expect([assignment.game.name, sources.size]).toEqual(['battleboats', 6]);
});

test('the limits apply to each student, and a damaged zip hides no good one', async () => {
	const large = zip(Object.fromEntries(Array.from({length: 12_000}, (_, index) => [`${index}.obj`, ''])));
	const files = {
		'a_1_1_x.zip': large,
		'b_2_2_x.zip': large,
		'b_2_3_y.zip': large,
		'c_3_4_x.zip': 'PK',
		'c_3_5_y.zip': zip({'a.cpp': MAIN}),
	};
	const results = await Promise.all((await readDownload(downloadWith(files))).map(student => readSolution(student)));
	expect(results).toMatchObject([
		{message: expect.stringContaining('no C++')},
		{message: expect.stringContaining('20,000')},
		{entries: ['a.cpp']},
	]);
}, 60_000);

test.each([
	['passed', {'Design-1.DOCX': 'x'}],
	['passed', {'page 1.jpg': 'x'}],
	['passed', {'docs.zip': zip({'a/b.zip': zip({'design.txt': 'x'})})}],
	['failed', {'design.txt': ''}],
	[
		'failed',
		{'hw.zip': zip({'ReadMe.txt': 'x', 'CMakeLists.txt': 'x', 'x64/Debug/a.txt': 'x', '__MACOSX/._a.pdf': 'x'})},
	],
	['unknown', {'design.rar': 'x'}],
])('%#: design is %s', async (status, files) => {
	const checker = async path => ({path, game: PAINTBALL, checks: []});
	const {checks} = await checkStudent(checker, await studentWith({'a.cpp': MAIN, ...files}));
	expect(checks).toMatchObject([{id: 'design', status}]);
});

test("check gives a row for each student, and builds nobody with another's header", () => {
	const [cwd, download] = [
		folderWith({}),
		downloadWith({
			...CLASS,
			'doejane_41000_14_own.h': '',
			'doejane_LATE_41001_11_abc0123HW2-2.cpp': `#include "own.h"\n${MAIN}`,
		}),
	];
	const {submissions} = JSON.parse(run(['check', download, '--json', '--report', 'r.md'], '', {cwd}).stdout);
	const find = (id, check) => submissions.find(each => each.id === id).checks.find(each => each.id === check);
	expect([submissions.length, readdirSync(cwd)]).toEqual([6, ['r.md']]);
	expect(submissions[2]).toMatchObject({path: 'doejane_41001', name: 'doejane', late: true});
	expect(JSON.stringify(find('41001', 'build'))).toMatch(/own\.h.*(No such file|not found)/);
	expect(['41000', '41001'].map(id => find(id, 'design').status)).toEqual(['passed', 'failed']);
	expect(find('41003', 'build').status).toBe('unknown');
	expect(find('41005', 'build').actual).toContain('damaged');
	const typed = downloadWith({'a_LATE_1_text.html': 'x'});
	expect(run(['check', typed]).stdout).toMatch(/^Student .*\na_1 \(late\) /);
	expect(run(['check', typed, '--csv']).stdout).toMatch(/,id,name,late\r?\na_1,.*,1,a,true/);
}, 180_000);
