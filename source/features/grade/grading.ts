import type {GameDefinition} from '../../engine/definition.js';
import type {Problem} from '../../engine/problem.js';
import type {Submission} from '../check/results.js';
import type {Criterion, Outcome, Score} from './grades.js';

/** One student's grade so far. `Student` is the download's type. */
export type Grade<Student> = {
	readonly student: Student;
	/** The roster's name for them, or else the download's. */
	readonly name: string;
	readonly outcome: Outcome;
	/** One for each row of the rubric. Their points are the rubric's, not scaled. */
	readonly scores: readonly Score[];
	/** The total so far, out of the grading's `pointsPossible`. */
	readonly points: number;
	readonly isFinal: boolean;
};

/** A class's grades. */
export type Grading<Student> = {
	/** The output folder's path. */
	readonly folder: string;
	readonly title: string;
	readonly game: GameDefinition;
	readonly rubric: readonly Criterion[];
	/** The roster's Points Possible, or else the rubric's total. */
	readonly pointsPossible: number;
	/** In the download's order. A decision replaces the student's entry. */
	readonly grades: readonly Grade<Student>[];
	/** Reads a student's full results from disk, with each failure's game. Keep only one at a time. */
	readResults(grade: Grade<Student>): Submission;
	/** Saves a decision at once. Without points, it removes the decision. */
	decide(grade: Grade<Student>, id: string, points: number | undefined, remark: string): Problem | undefined;
	/** The checks that students failed, the most missed first. */
	countMissed(): [id: string, count: number][];
};
