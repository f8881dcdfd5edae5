import {resolve, sep} from 'node:path';
import type {GameDefinition} from '../../engine/definition.js';
import {Problem} from '../../engine/problem.js';
import {Failure} from '../../system/failure.js';
import {readStudents} from '../../system/students.js';
import {checkClass, findGame, type Monitor} from './check-class.js';
import {writeFeedback} from './feedback.js';
import {GradingFolder} from './folder.js';
import {writeGradeBook} from './grade-book.js';
import {Grading} from './grading.js';
import {readRoster} from './roster.js';
import {findHandout} from './rubric.js';
import {refuseFile} from './sheet.js';

export type GradeRequest = {
	readonly path: string;
	readonly roster?: string;
	readonly assignment?: string;
	readonly out?: string;
};

export async function openGrading(
	request: GradeRequest,
	definitions: readonly GameDefinition[],
	monitor: Monitor,
): Promise<Grading> {
	const {path, out = 'grading', assignment} = request;
	const chooseColumn = request.roster === undefined ? undefined : readRoster(request.roster, assignment);
	const entries = await readStudents(path, monitor.onWarning);
	if (entries instanceof Problem) throw new Failure(entries.message);
	// After `grade .`, the output lies among the submissions.
	const students = entries.filter(entry => !(resolve(out) + sep).startsWith(resolve(entry.path) + sep));
	if (students.length === 0) refuseFile(path, 'It holds no submissions.');
	const ids = students.map(({id}) => id);
	const folder = new GradingFolder(out, ids);
	const checked = await checkClass(students, folder, monitor);
	const game = findGame(checked, definitions);
	if (!game) refuseFile(path, 'Nobody handed in a solution to either handout. blindshot check says why.');
	const fingerprints = checked.map(({outcome}) => outcome.fingerprint);
	folder.claim(game.name, fingerprints);
	const handout = findHandout(game.name);
	const roster = chooseColumn?.(handout);
	return new Grading(folder, checked, game, roster?.title ?? assignment ?? handout.title, roster);
}

/** Writes the grade book and the feedback. Returns any warnings about them. */
export async function writeOutputs(grading: Grading): Promise<string[]> {
	writeGradeBook(grading);
	return writeFeedback(grading);
}
