// What `grade` prints: a summary in words, or JSON.
import {join} from 'node:path';
import {plural, printable, quote} from '../../engine/text.js';
import {alignColumns} from '../../system/table.js';
import {findCanvasId, listImported} from './grade-book.js';
import type {Score} from './grades.js';
import type {Grade, Grading} from './grading.js';
import type {Enrollment} from './roster.js';

const MOST_MISSED = 5;

const listLine = (label: string, items: readonly string[]): string[] =>
	items.length > 0 ? [`${label}: ${items.join('; ')}`] : [];

/** A student's name, and their id too if a classmate shares the name. */
function nameStudent({grades}: Grading, grade: Grade): string {
	const isShared = grades.some(other => other !== grade && other.name === grade.name);
	return isShared ? `${grade.name} (${grade.student.id})` : grade.name;
}

const nameStudents = (grading: Grading, isWanted: (grade: Grade) => unknown): string[] =>
	grading.grades.filter(isWanted).map(grade => nameStudent(grading, grade));

/** Those on the roster who handed nothing in. In an anonymous download, nobody can tell. */
function listMissing({roster, grades}: Grading): Enrollment[] {
	if (!roster || grades.some(({student}) => student.isAnonymous)) return [];
	return roster.enrollments.filter(each => !each.isExcused && !grades.some(({enrollment}) => enrollment === each));
}

function groupIdentical({grades}: Grading): Grade[][] {
	const hashes = new Set(grades.flatMap(({outcome}) => outcome.hash ?? []));
	return [...hashes].map(hash => grades.filter(({outcome}) => outcome.hash === hash)).filter(({length}) => length > 1);
}

/** Why a student needs a person, or else the checks that cost them points. */
function describeGrade({game}: Grading, {scores, outcome, isFinal}: Grade): string {
	const list = (label: string, isWanted: (score: Score) => boolean): string[] => {
		const ids = scores.filter(isWanted).map(({criterion}) => criterion.id);
		return ids.length > 0 ? [`${label}${ids.length > 6 ? plural(ids.length, 'check') : ids.join(', ')}`] : [];
	};
	if (isFinal) return list('', ({points = 0, criterion}) => points < criterion.points).join();
	return [
		...(outcome.game === game.name ? [] : [`no ${game.title} solution`]),
		...(outcome.game === game.name && outcome.checks[0]?.status === 'failed' ? ['failed build'] : []),
		...list('changed since you decided: ', ({isStale}) => isStale),
		...list('unknown: ', ({points, status}) => points === undefined && status !== undefined),
		...list('by hand: ', ({points, status}) => points === undefined && status === undefined),
	].join('; ');
}

/** What to know before importing grades.csv. */
export function listWarnings(grading: Grading): string[] {
	const {grades, roster, rubric, checklist, title} = grading;
	const byHand = rubric.filter(({id}) => !checklist.some(check => check.id === id)).map(({id}) => quote(id));
	const unlisted = checklist.filter(({id}) => !rubric.some(row => row.id === id)).map(({id}) => id);
	const isAnonymous = grades.some(({student}) => student.isAnonymous);
	const strangers = nameStudents(grading, ({enrollment, student}) => roster && !enrollment && !student.isAnonymous);
	return [
		...listLine("In rubric.csv but no check's id, so scored by hand", byHand),
		...listLine('Not in rubric.csv, so worth nothing', unlisted),
		...listLine('Matched to no row of the roster, so not in grades.csv', strangers),
		isAnonymous &&
			"Canvas cannot import an anonymous assignment's grades until it is posted. Then grade a new download, with another --out.",
		roster && !roster.pointsPossible && 'The roster has no Points Possible, so the grades are not scaled.',
		!roster && !isAnonymous && !grades.some(findCanvasId) && 'grades.csv has no Canvas ids. Add --roster to get them.',
		!roster && `Unless Canvas has the assignment "${title}", importing makes a new one. Add --roster to be sure.`,
	].filter(line => typeof line === 'string');
}

export function summarize(grading: Grading): string[] {
	const {grades, title, game, pointsPossible, folder} = grading;
	const [waiting, final] = [grades.filter(({isFinal}) => !isFinal), grades.filter(({isFinal}) => isFinal)];
	const rows = [...waiting, ...final].map(grade => [
		printable(nameStudent(grading, grade)),
		grade.isFinal ? grade.points : 'needs you',
		describeGrade(grading, grade),
	]);
	const identical = groupIdentical(grading).map(group => nameStudents(grading, grade => group.includes(grade)));
	const missed = grading.countMissed().map(([id, count]) => `${id} ${count}`);
	const late = nameStudents(grading, ({student}) => student.isLate);
	const excused = nameStudents(grading, ({enrollment}) => enrollment?.isExcused);
	const missing = listMissing(grading).map(({name}) => name);
	return [
		`${title} (${game.title}), out of ${pointsPossible}: ${final.length} final, ${waiting.length} need you`,
		'',
		...alignColumns([['Student', 'Points', ''], ...rows]),
		'',
		...listLine('Late', late),
		...listLine('Handed nothing in', missing),
		...listLine('Excused, so not in grades.csv', excused),
		...identical.flatMap(names => listLine('Identical', names)),
		...listLine('Most missed', missed.slice(0, MOST_MISSED)),
		...listWarnings(grading),
		`Wrote ${plural(listImported(grading).length, 'grade')} to ${join(folder, 'grades.csv')}, and the feedback beside it.`,
		...(waiting.length > 0 ? ['To decide the rest, run this again on the full screen.'] : []),
	].map(printable);
}

/** The output of `grade --json`. Its keys must not change. */
export function toJson(grading: Grading): string {
	const {grades, game, pointsPossible} = grading;
	const getId = (grade: Grade): string => findCanvasId(grade) ?? grade.student.id;
	const students = grades.map(grade => ({
		id: getId(grade),
		name: grade.name,
		late: grade.student.isLate,
		points: grade.points,
		pointsPossible,
		isFinal: grade.isFinal,
		checks: grade.outcome.checks.map(({id, status}) => ({id, status})),
		decisions: grade.scores.flatMap(({criterion: {id}, decision, isStale}) =>
			decision ? {id, points: decision.points, remark: decision.remark, isStale} : [],
		),
	}));
	const missing = listMissing(grading).map(({id, name}) => ({id, name}));
	const identical = groupIdentical(grading).map(group => group.map(getId));
	return JSON.stringify({game: game.name, students, missing, identical}, undefined, 2);
}
