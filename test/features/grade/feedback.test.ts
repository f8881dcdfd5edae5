import {spawnSync} from 'node:child_process';
import {copyFileSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {writeFeedback} from '../../../source/features/grade/feedback.js';
import {withZip} from '../../../source/system/zip.js';
import {scratch} from '../../support/program.js';

const SOURCE = 'int main() {} // Peña\r\n';
const WIN = {id: 'win', points: 5, rule: 'A hit wins.'};
const OUTPUT = 'oops */\n#error one\r#error two\n~~~\\\n??/';

function student(id, name, files = {}) {
	const attachments = Object.entries(files).map(([original, content]) => ({
		fileName: `doe_${id}_7_${original}`,
		attachmentId: '7',
		size: content.length,
		read: async () => Buffer.from(content),
	}));
	const scores = [{criterion: WIN, status: 'failed', points: 0}];
	return {student: {id, attachments}, name, scores, points: 0, isFinal: true};
}

function write(folder, grades) {
	const checks = [{...WIN, status: 'failed', actual: 'It lost.', steps: [{input: '3 4', output: OUTPUT}]}];
	return writeFeedback({folder, grades, title: 'HW', rubric: [WIN], pointsPossible: 5, readResults: () => ({checks})});
}

const unzip = source =>
	withZip(source, async files =>
		Object.fromEntries(await Promise.all(files.map(async ({path, read}) => [path, await read()]))),
	);

test('each student gets one page inside the folder, whatever their name', async () => {
	const folder = scratch();
	const names = ['Doe', 'Doe', '../../x\n\x1b[2J', '李'.repeat(300)];
	await write(folder, [
		...names.map((name, id) => student(`${id}`, name)),
		student('a b', 'a b'),
		student('A-b', 'A-b'),
	]);
	expect(readdirSync(folder)).toEqual(['feedback']);
	expect(readdirSync(join(folder, 'feedback')).sort()).toEqual([
		'A_b~2.txt',
		'Doe_0.txt',
		'Doe_1.txt',
		'a_b.txt',
		'x_2J_2.txt',
		`${'李'.repeat(54)}_3.txt`,
	]);
	expect(readFileSync(join(folder, 'feedback/Doe_1.txt'), 'utf8')).toMatch(/Doe \(1\).*0 of 5.*It lost\..*> 3 4/s);
});

test("only Blindshot's own files are replaced or removed", async () => {
	const folder = scratch();
	const at = name => join(folder, 'feedback', name);
	await write(folder, [student('1', 'Old')]);
	copyFileSync(at('Old_1.txt'), at('Old_1 copy.txt'));
	for (const path of [at('New_1.txt'), join(folder, 'feedback.zip')]) writeFileSync(path, 'mine');
	await expect(write(folder, [student('1', 'New', {'a.cpp': SOURCE})])).rejects.toThrow('left alone');
	await write(folder, [student('1', 'New')]);
	expect(readdirSync(at('')).sort()).toEqual(['New_1.txt', 'New_1~2.txt', 'Old_1 copy.txt']);
	for (const path of [at('New_1.txt'), join(folder, 'feedback.zip')]) expect(readFileSync(path, 'utf8')).toBe('mine');
});

test('the zip answers a source with itself and comments, and a zip with a zip', async () => {
	const folder = scratch();
	const grades = [
		student('1', 'Ann', {'a.cpp': SOURCE, 'design.pdf': '%PDF'}),
		student('2', 'Bo', {'é.cpp': Buffer.from(`\ufeff${SOURCE}`, 'utf16le')}),
		student('3', 'Cy', {'all.zip': 'damaged'}),
		student('4', 'Di', {'design.pdf': '%PDF'}),
	];
	await write(folder, grades);
	expect(await write(folder, grades)).toEqual([expect.stringMatching(/: Di$/)]);
	expect(statSync(join(folder, 'feedback.zip')).mode & 0o777).toBe(0o600);
	const files = await unzip(join(folder, 'feedback.zip'));
	expect(Object.keys(files)).toEqual(['doe_1_7_a.cpp', 'doe_2_7_é.cpp', 'doe_3_7_all.zip']);
	for (const input of [files['doe_1_7_a.cpp'], files['doe_2_7_é.cpp']]) {
		expect(input.toString()).toContain('#error two');
		expect(input.toString().slice(-SOURCE.length)).toBe(SOURCE);
		const {status, stdout} = spawnSync('g++', ['-E', '-P', '-trigraphs', '-xc++', '-'], {input, encoding: 'utf8'});
		expect([status, stdout.trim()]).toEqual([0, 'int main() {}']);
	}
	expect((await unzip(files['doe_3_7_all.zip']))['feedback.txt']).toEqual(
		readFileSync(join(folder, 'feedback/Cy_3.txt')),
	);
});
