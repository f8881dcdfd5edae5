import {join} from 'node:path';
import {printable} from '../../engine/text.js';
import {writeSheet} from './folder.js';
import type {Grade, Grading} from './grading.js';

/** Canvas's id for a student. A folder's entry has one only through the roster, and an anonymous student has none. */
export function findCanvasId({student, enrollment}: Grade): string | undefined {
	return enrollment?.id ?? (student.attachments.length > 0 && !student.isAnonymous ? student.id : undefined);
}

/** The grades to import. An empty cell would clear a grade in Canvas, so any other student has no row. */
export function listImported({grades, roster}: Grading): Grade[] {
	const isWanted = ({enrollment}: Grade): boolean => (roster ? enrollment?.isExcused === false : true);
	return grades.filter(grade => grade.isFinal && !grade.student.isAnonymous && isWanted(grade));
}

/** Writes grades.csv. It has no Points Possible row, which would change the assignment. */
export function writeGradeBook(grading: Grading): void {
	const rows = listImported(grading).map(grade => [
		printable(grade.name),
		findCanvasId(grade) ?? '',
		printable(grade.enrollment?.section ?? ''),
		grade.points,
	]);
	const header = ['Student', 'ID', 'Section', grading.roster?.heading ?? grading.title];
	writeSheet(join(grading.folder, 'grades.csv'), [header, ...rows]);
}
