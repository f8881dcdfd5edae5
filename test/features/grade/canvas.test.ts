// From Canvas's download and roster to the three outputs, with one command.
import {readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {parse} from 'csv-parse/sync';
import {expect, test} from 'vitest';
import {withZip} from '../../../source/system/zip.js';
import {run} from '../../support/program.js';
import {MISSED, makeClass} from './class.js';

const unzip = source =>
	withZip(source, files => Promise.all(files.map(async ({path, read}) => [path, await read()] as const)));

test.each([
	['paintball', 100, 47],
	['battleboats', 15, 46.67],
])('a class of 25 is graded on %s', {timeout: 600_000}, async (game, total, withBug) => {
	const {folder, students, download, heading} = await makeClass(game);
	const grade = (flag, env = {}) => run(`grade submissions.zip --roster export.csv ${flag}`, '', {cwd: folder, env});
	const read = (...path) => readFileSync(join(folder, 'grading', ...path), 'utf8');
	const first = grade('--json');
	expect(first).toMatchObject({status: 0, stderr: expect.stringMatching(/^.*Not in feedback.zip.*\n$/)});
	expect(statSync(join(folder, 'grading')).mode & 0o777).toBe(0o700);

	// The user id says whose a file is, whatever the name, and however the files were handed in.
	const points = {right: 50, again: 50, buggy: withBug};
	const reported = JSON.parse(first.stdout).students.sort((a, b) => a.id - b.id);
	expect(reported).toMatchObject(
		students.map(({id, kind}) => ({
			id,
			late: id === '41002',
			pointsPossible: 50,
			isFinal: kind in points,
			...(kind in points && {points: points[kind]}),
		})),
	);
	expect(reported[3].checks).toContainEqual({id: MISSED[game], status: 'failed'});

	const rubric = parse(read('rubric.csv'), {bom: true, columns: true});
	expect(rubric.reduce((sum, row) => sum + Number(row.points), 0)).toBe(total);
	expect(rubric.filter(row => row.points === '0').map(row => row.check)).toEqual(
		game === 'paintball' ? [] : ['intersects', 'placement', 'getBoat'],
	);

	// Exactly these rows: none for Points Possible, the excused, the absent or those who need a person.
	expect(read('grades.csv')).toMatch(/^\ufeffStudent,/);
	const [header, ...rows] = parse(read('grades.csv'), {bom: true});
	expect(header).toEqual(['Student', 'ID', 'Section', heading]);
	expect(rows.sort((a, b) => a[1] - b[1])).toEqual(
		students
			.filter(({id, kind}) => kind in points && id !== '41011')
			.map(({id, name, kind}) => [`${id === '41012' ? "'=1+1" : name}, A`, id, 'CSCE 1030.001', `${points[kind]}`]),
	);

	const pages = readdirSync(join(folder, 'grading/feedback')).map(name => read('feedback', name));
	expect(pages.map(page => page.match(/\b41\d{3}\b/g).join()).sort()).toEqual(students.map(({id}) => id));
	expect(pages.find(page => page.includes('41003'))).toMatch(new RegExp(`${withBug} of 50.*\n${MISSED[game]}: `, 's'));

	// Each answer has the name of one of that student's attachments, and is the same kind of file.
	const answers = await unzip(join(folder, 'grading/feedback.zip'));
	const findId = name => name.split('_').find(field => /^\d+$/.test(field));
	expect(answers.map(([name]) => findId(name)).sort()).toEqual(
		students.filter(({kind}) => !['text', 'link'].includes(kind)).map(({id}) => id),
	);
	for (const [name, bytes] of answers) {
		expect(Object.keys(download)).toContain(name);
		const text = String(name.endsWith('.zip') ? (await unzip(bytes))[0][1] : bytes);
		expect(text).toContain(findId(name));
		if (!name.endsWith('.zip')) expect(text.replace(download[name], '')).toMatch(/^\ufeff?(\/\/.*\r?\n)+$/);
	}

	// Nothing has changed, so a second run needs no compiler.
	const second = grade('--plain', {CXX: '/no/compiler'});
	expect(second.stdout).toContain('out of 50: 21 final, 4 need you');
	expect(second.stdout).toContain('\nLate: peñajosé, A\nHanded nothing in: absent, A\n');
	expect(second.stdout).toMatch(/^Identical: studentj, A; 王伟, A$/m);
	expect(second.stdout).toMatch(new RegExp(`^Most missed: .*${MISSED[game]} 2`, 'm'));
});
