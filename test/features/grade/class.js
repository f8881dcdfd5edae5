// Makes a class of 25 as Canvas hands it over: a zip of submissions, and an export of the grade book.
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {buffer} from 'node:stream/consumers';
import {ZipFile} from 'yazl';
import {scratch} from '../../support/program.js';
import {BUGS} from '../check/bugs.js';
import {solutionPath} from '../check/plant.js';

/** The bytes of a zip, given the contents of each file by its name. */
export function makeZip(files) {
	const zip = new ZipFile();
	for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
	zip.end();
	return buffer(zip.outputStream);
}

/** The check that each handout's `buggy` students fail. */
export const MISSED = {paintball: 'off-board', battleboats: 'isRevealed'};

/** Those bugs, which spoil no other check. */
const PLANTED = {paintball: 'accepts y = 10', battleboats: 'x = 10 wraps to the next row'};

/** A right solution's files, and the same with one bug. */
function readSolutions(game) {
	const [solution, file, , , right, wrong] = BUGS.find(bug => bug.includes(PLANTED[game]));
	const read = name => readFileSync(join(solutionPath(solution), name), 'utf8');
	const files = file
		? Object.fromEntries(readdirSync(solutionPath(solution)).map(name => [name, read(name)]))
		: {'abc0123HW2.cpp': read(''), 'design (v_2) 1.docx': 'My design'};
	const main = file ?? 'abc0123HW2.cpp';
	return {files, main, buggy: {...files, [main]: files[main].replace(right, () => wrong)}};
}

const NAMES = ['leesam', 'leesam', 'peñajosé', '王伟', 'de_la_cruzana'];
const KINDS = {3: 'buggy', 4: 'again', 5: 'broken', 6: 'other', 7: 'text', 8: 'link', 9: 'buggy', 10: 'again'};

/**
 * Students of one kind hand in the same files, so that few programs are built. The third is late, the twelfth is
 * excused, and the thirteenth has a formula for a name. One more is on the roster, and handed nothing in.
 */
export async function makeClass(game) {
	const {files, main, buggy} = readSolutions(game);
	const other = readSolutions(game === 'paintball' ? 'battleboats' : 'paintball');
	const spoil = solution => ({
		...solution.files,
		[solution.main]: `#error unfinished\n${solution.files[solution.main]}`,
	});
	const work = {
		right: files,
		again: Object.fromEntries(Object.entries(files).map(([name, text]) => [name.replace(/\.\w+$/, '-1$&'), text])),
		buggy: {'my work.zip': await makeZip(buggy)},
		broken: spoil({files, main}),
		other: spoil(other),
	};
	const students = Array.from({length: 25}, (_, index) => ({
		id: String(41000 + index),
		name: NAMES[index] ?? `student${String.fromCharCode(97 + index)}`,
		kind: KINDS[index] ?? 'right',
	}));
	const download = {};
	let attachmentId = 900_000;
	for (const [index, {id, name, kind}] of students.entries()) {
		const prefix = `${name}_${index === 2 ? 'LATE_' : ''}${id}`;
		if (!work[kind]) download[`${prefix}_${kind}.html`] = '<p>See my repository.</p>';
		for (const [file, text] of Object.entries(work[kind] ?? {})) download[`${prefix}_${attachmentId++}_${file}`] = text;
	}
	const heading = game === 'paintball' ? 'Homework 2 (5511)' : 'Battleboats,  Part 2 (5512)';
	const rows = [...students, {id: '41999', name: 'absent'}].map(
		({id, name}, index) =>
			`"${index === 12 ? '=1+1' : name}, A",${id},1${id},abc${id},CSCE 1030.001,7.00,${index === 11 ? 'EX' : ''},70.00`,
	);
	const top = [
		`Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (5510),"${heading}",Current Score`,
		',,,,,,Manual Posting,',
		'    Points Possible,,,,,10.00,50.00,(read only)',
	];
	const folder = scratch();
	writeFileSync(join(folder, 'submissions.zip'), await makeZip(download));
	writeFileSync(join(folder, 'export.csv'), `\ufeff${[...top, ...rows].join('\n')}\n`);
	return {folder, students, download, heading};
}
