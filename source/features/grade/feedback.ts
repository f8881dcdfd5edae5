// A page of plain text for each student, which holds nothing of anyone else's.
import {readdirSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {Problem} from '../../engine/problem.js';
import {asPlainText, printable} from '../../engine/text.js';
import {decodeText} from '../../system/encoding.js';
import {attempt, isAbsent, readPrivate, writePrivate} from '../../system/files.js';
import {alignColumns} from '../../system/table.js';
import {detailLines} from '../check/output.js';
import {writeFeedbackZip} from './feedback-zip.js';
import {type Score, sumPoints} from './grades.js';
import type {Grade, Grading} from './grading.js';
import {refuseFile} from './sheet.js';

const HEADING = 'Feedback for ';

function describeResult({status, decision, needsPerson}: Score): string {
	if (needsPerson) return 'not graded yet';
	return decision || !status ? 'by hand' : status;
}

/** A student's points, the instructor's remarks, and each failure with its shortest game. */
function renderFeedback(grading: Grading, grade: Grade): string {
	const {name, student, scores, points, isFinal} = grade;
	const rows = scores.map(score => [
		printable(score.criterion.id),
		`${score.needsPerson ? '?' : score.points}/${score.criterion.points}`,
		describeResult(score),
		printable(score.criterion.rule),
	]);
	const remarks = scores.flatMap(({criterion, decision, isStale}) =>
		decision?.remark && !isStale ? printable(`  ${criterion.id}: ${decision.remark}`) : [],
	);
	const details = grading
		.readResults(grade)
		.checks.filter(({actual}) => actual)
		.flatMap(check => ['', `${check.id}: ${check.rule}`, ...detailLines(check).map(line => line.replace(/^/gm, '  '))]);
	const total = sumPoints(grading.rubric);
	const scaling = total === grading.pointsPossible ? '' : `, scaled from ${sumPoints(scores)} of ${total}`;
	const lines = [
		HEADING + printable(name === student.id ? name : `${name} (${student.id})`),
		printable(grading.title),
		'',
		isFinal ? `Points: ${points} of ${grading.pointsPossible}${scaling}` : 'Your grade is not final yet.',
		'',
		...alignColumns(rows),
		...(remarks.length > 0 ? ['', "The instructor's remarks", ...remarks] : []),
		...details,
	];
	return `${asPlainText(lines.join('\n'))}\n`;
}

/** A page's file is named after its first line. That tells it from an instructor's own file, even from a copy of it. */
function namePage(page: string): string {
	const words = page.slice(HEADING.length, page.indexOf('\n')).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['student'];
	// The end has the id, and a file's name has at most 255 bytes.
	return [...words.join('_')].slice(-56).join('');
}

function isPage(folder: string, file: string): boolean {
	const text = attempt(() => decodeText(readPrivate(join(folder, file))));
	return !(text instanceof Problem) && text.startsWith(HEADING) && file.replace(/(~\d+)?\.txt$/, '') === namePage(text);
}

function writePages(grading: Grading): void {
	const folder = join(grading.folder, 'feedback');
	const existing = isAbsent(folder) ? [] : readdirSync(folder);
	const old = new Set(existing.filter(file => isPage(folder, file)));
	// Some file systems ignore letter case, and how an accent is stored.
	const fold = (file: string): string => file.normalize().toLowerCase();
	const taken = new Set(existing.filter(file => !old.has(file)).map(fold));
	for (const file of old) rmSync(join(folder, file));
	for (const grade of grading.grades) {
		const page = renderFeedback(grading, grade);
		let file = `${namePage(page)}.txt`;
		for (let count = 2; taken.has(fold(file)); count++) file = `${namePage(page)}~${count}.txt`;
		taken.add(fold(file));
		const problem = writePrivate(join(folder, file), page);
		if (problem) throw new Error(problem.message);
	}
}

/** Writes `feedback/` and, for Canvas's download, `feedback.zip`. Returns what the instructor must be told of them. */
export async function writeFeedback(grading: Grading): Promise<string[]> {
	const problem = attempt(() => writePages(grading));
	if (problem) refuseFile(join(grading.folder, 'feedback'), `Cannot write it: ${problem.message}.`);
	return writeFeedbackZip(grading, grade => renderFeedback(grading, grade));
}
