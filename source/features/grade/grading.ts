import type {GameDefinition} from '../../engine/definition.js';
import {Problem} from '../../engine/problem.js';
import {attempt} from '../../system/files.js';
import type {Student} from '../../system/students.js';
import {BUILD, type Check, type Submission} from '../check/results.js';
import type {Checked} from './check-class.js';
import type {GradingFolder, Results} from './folder.js';
import {type Criterion, type Outcome, roundPoints, type Score, scoreCriterion, sumPoints} from './grades.js';
import {type Enrollment, findEnrollments, type Roster} from './roster.js';
import {openRubric} from './rubric.js';

/** One student's grade so far. */
export type Grade = {
	readonly student: Student;
	readonly enrollment?: Enrollment;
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
export class Grading {
	/** The output folder's path. */
	readonly folder: string;
	readonly rubric: readonly Criterion[];
	/** The roster's Points Possible, or else the rubric's total. */
	readonly pointsPossible: number;
	/** The handout's checks, without verdicts. */
	readonly checklist: readonly Check[];
	/** In the download's order. A decision replaces the student's entry. */
	grades: readonly Grade[];

	constructor(
		private readonly store: GradingFolder,
		checked: readonly Checked[],
		readonly game: GameDefinition,
		readonly title: string,
		readonly roster?: Roster,
	) {
		const solved = checked.find(({outcome}) => outcome.game === game.name);
		const {checks = []} = store.readResults(solved?.outcome.fingerprint ?? '') ?? {};
		this.folder = store.path;
		this.checklist = checks.map(({id, rule}) => ({id, rule}));
		this.rubric = openRubric(store.path, game.name, this.checklist);
		this.pointsPossible = roster?.pointsPossible ?? sumPoints(this.rubric);
		const students = checked.map(({student}) => student);
		const enrollments = roster ? findEnrollments(roster, students) : [];
		this.grades = checked.map(({student, outcome}, index) => {
			const checks = outcome.game === game.name ? outcome.checks : this.listUnchecked(outcome);
			return this.score(student, {...outcome, checks}, enrollments[index]);
		});
	}

	/** Reads a student's full results from disk, with each failure's game. Keep only one at a time. */
	readResults({student: {path}, outcome}: Grade): Submission {
		const results = this.store.readResults(outcome.fingerprint) ?? {checks: [], byHand: []};
		if (results.game === this.game.name) return {...results, path, game: this.game};
		return {path, checks: this.listUnchecked(results), byHand: []};
	}

	/** Saves a decision at once. Without points, it removes the decision. */
	decide(
		{student, outcome, enrollment}: Grade,
		id: string,
		points: number | undefined,
		remark: string,
	): Problem | undefined {
		const outOf = this.rubric.find(criterion => criterion.id === id)?.points ?? 0;
		const decision = points === undefined ? undefined : {points, remark, outOf, fingerprint: outcome.fingerprint};
		const grade = attempt(() => {
			this.store.saveDecision(student.id, id, decision);
			return this.score(student, outcome, enrollment);
		});
		if (grade instanceof Problem) return grade;
		this.grades = this.grades.map(each => (each.student === student ? grade : each));
		return undefined;
	}

	/** Takes the results of checking a student again, if fewer are unknown. Identical files share their results. */
	improveResults({outcome}: Grade, results: Results): void {
		const countUnknown = (checks: Outcome['checks']): number =>
			checks.filter(({status}) => status === 'unknown').length;
		if (results.game !== this.game.name || countUnknown(results.checks) >= countUnknown(outcome.checks)) return;
		this.store.saveResults(outcome.fingerprint, results);
		const better = {...outcome, checks: results.checks};
		this.grades = this.grades.map(each =>
			each.outcome.fingerprint === outcome.fingerprint ? this.score(each.student, better, each.enrollment) : each,
		);
	}

	/** The checks that students failed, the most missed first. */
	countMissed(): [id: string, count: number][] {
		const failed = this.grades.flatMap(({outcome}) => outcome.checks.filter(({status}) => status === 'failed'));
		return this.checklist
			.map(({id}): [string, number] => [id, failed.filter(check => check.id === id).length])
			.filter(([, count]) => count > 0)
			.sort(([, a], [, b]) => b - a);
	}

	/** The checks of a student who did the other handout, or neither. What could not be checked is unknown. */
	private listUnchecked({game, checks}: Pick<Outcome, 'game' | 'checks'>): Check[] {
		const actual = `It is not a solution to ${this.game.title}.`;
		const known = game ? [{id: BUILD.id, status: 'failed' as const, actual}] : checks;
		return this.checklist.map(check => ({...check, status: 'unknown', ...known.find(({id}) => id === check.id)}));
	}

	private score(student: Student, outcome: Outcome, enrollment?: Enrollment): Grade {
		const decisions = this.store.readDecisions(student.id);
		const scores = this.rubric.map(criterion => scoreCriterion(criterion, outcome, decisions.get(criterion.id)));
		const points = roundPoints((sumPoints(scores) * this.pointsPossible) / sumPoints(this.rubric));
		const isFinal = !scores.some(({needsPerson}) => needsPerson);
		return {student, enrollment, name: enrollment?.name ?? student.name, outcome, scores, points, isFinal};
	}
}
