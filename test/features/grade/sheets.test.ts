// Rosters and rubrics, as people save them.
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {findEnrollments, readRoster} from '../../../source/features/grade/roster.js';
import {findHandout, openRubric} from '../../../source/features/grade/rubric.js';
import {scratch} from '../../support/program.js';

const ROSTER = `Student,ID,SIS User ID,SIS Login ID,Section,Homework 20 (7),Homework 2 (5511),Current Score
    Points Possible,,,,,10.00,12.50,(read only)
"Peña, José",41000,11223344,abc0123,001,,EX,
"Lee, Sam",41001,11223345,def0456@example.edu,001,EX,,
"Student, Test",41002,,9f2c,001,,,
`;

function save(name, content) {
	const folder = scratch();
	writeFileSync(join(folder, name), content);
	return folder;
}

const read = (content, assignment?) =>
	readRoster(join(save('a.csv', content), 'a.csv'), assignment)(findHandout('paintball'));

test.each([
	['Canvas', ROSTER],
	['semicolons and decimal commas', ROSTER.replace(/,(?! )/g, ';').replace('12.50', '12,50')],
	['Windows-1252', Buffer.from(ROSTER.replaceAll('\n', '\r\n'), 'latin1')],
	['UTF-16 with tabs', Buffer.from(`\ufeff${ROSTER.replace(/,(?! )/g, '\t')}`, 'utf16le')],
	["Numbers' title and empty rows", `Table 1\n${ROSTER},,,,,,,\n\n`],
	[
		'names in two columns',
		ROSTER.replace('Student,', 'LastName,FirstName,')
			.replace('ible,', 'ible,,')
			.replace(/"(.*), (.*)"/g, '$1,$2'),
	],
	['ids formatted as numbers', ROSTER.replace('41000', '"41,000"').replace('41001', '41001.00')],
])('a roster reads the same from %s', (_, content) => {
	expect(read(content)).toMatchObject({
		heading: 'Homework 2 (5511)',
		pointsPossible: 12.5,
		enrollments: [
			{id: '41000', name: 'Peña, José', section: '001', isExcused: true},
			{id: '41001', name: 'Lee, Sam', isExcused: false},
		],
	});
});

test('--assignment picks a column by its title or id, and an unclear choice is named', () => {
	expect(read(ROSTER, 'homework 2').heading).toBe('Homework 2 (5511)');
	expect(read(ROSTER, '7').heading).toBe('Homework 20 (7)');
	expect(() => read(ROSTER, 'home')).toThrow('any of "Homework 20 (7)", "Homework 2 (5511)"');
	expect(() => read(ROSTER, 'Lab')).toThrow('No column is "Lab"');
	expect(() => read(ROSTER, 'Section')).toThrow('No column is "Section"');
	expect(() => read(ROSTER.replaceAll('Homework', 'Lab'))).toThrow('Choose one with --assignment');
});

test.each([
	[ROSTER.replace('41000', '4.1E+04'), 'not a Canvas id'],
	[ROSTER.replace('12.50', '0'), 'Points Possible'],
	[ROSTER.replace('"Lee, Sam"', 'Lee, Sam'), '"Lee"'],
	[`${ROSTER}"Lee, Sam",41001,,,001,,EX,`, 'has two rows'],
	['PK\x03\x04', 'saved as CSV'],
])('%#: a roster that cannot be trusted is refused', (content, message) => {
	expect(() => read(content)).toThrow(message);
});

test("a folder's entries are matched by login or id, and only where that is clear", () => {
	const match = (...ids) =>
		findEnrollments(
			read(ROSTER),
			ids.map(id => ({id, attachments: []})),
		).map(enrollment => enrollment?.id);
	expect(match('ABC0123HW2', 'Lee_41001', 'abc01234')).toEqual(['41000', '41001', undefined]);
	expect(match('11223344', 'def0456')).toEqual(['41000', '41001']);
	expect(match('abc0123', 'abc0123 old', '41000 41001')).toEqual([undefined, undefined, undefined]);
});

const readRubric = text => openRubric(save('rubric.csv', text), 'battleboats', [{id: 'isHit', rule: 'It is hit.'}]);

test('a rubric may have decimal commas, other letter cases, added rows and a total', () => {
	expect(readRubric('Check;Points;Rule\nIshit;1,5\nstyle;2;Tidy\nTotal;3,5\n;3,5')).toEqual([
		{id: 'isHit', points: 1.5, rule: 'It is hit.'},
		{id: 'style', points: 2, rule: 'Tidy'},
	]);
});

test.each([
	['isHit,', '"isHit" has "" points'],
	['isHit,-1', '"isHit" has "-1" points'],
	['isHit,1,5,It is hit.', 'Write 1.5'],
	['isHit,1\nishit,2', 'two rows'],
	['isHit,1\n,4', 'nothing under'],
	['isHit,0', 'no points'],
])('the rubric %j is refused', (rows, message) => {
	expect(() => readRubric(`check,points,rule\n${rows}`)).toThrow(message);
});
