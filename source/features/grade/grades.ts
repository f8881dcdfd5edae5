// Turns a student's check results and the instructor's decisions into points.
import type {Status} from '../check/assignment.js';
import {isPass} from '../check/results.js';

/** A row of rubric.csv. One whose id is no check's is scored by hand. */
export type Criterion = {readonly id: string; readonly points: number; readonly rule: string};

/** The instructor's points for one criterion, with what it was worth and the student's files at the time. */
export type Decision = {
	readonly points: number;
	readonly remark: string;
	readonly outOf: number;
	readonly fingerprint: string;
};

/** What is kept in memory of a student's results. The games that show each failure stay on disk. */
export type Outcome = {
	readonly fingerprint: string;
	/** The name of the game that their solution is for, and the hash of its sources. */
	readonly game?: string;
	readonly hash?: string;
	readonly checks: readonly {readonly id: string; readonly status?: Status}[];
};

export type Score = {
	readonly criterion: Criterion;
	/** Undefined for a criterion that is scored by hand. */
	readonly status?: Status;
	readonly decision?: Decision;
	/** Whether the student's files, or the criterion's worth, changed after the decision. Deciding again clears it. */
	readonly isStale: boolean;
	/** Undefined until a person gives them. */
	readonly points?: number;
	readonly needsPerson: boolean;
};

/** Spreadsheets and Canvas show two decimals. */
export const roundPoints = (points: number): number => Math.round(points * 100) / 100;

export const sumPoints = (items: readonly {readonly points?: number}[]): number =>
	roundPoints(items.reduce((sum, {points = 0}) => sum + points, 0));

export function scoreCriterion(criterion: Criterion, {checks, fingerprint}: Outcome, decision?: Decision): Score {
	const status = checks.find(({id}) => id === criterion.id)?.status;
	const isJudged = criterion.points === 0 || (status !== undefined && status !== 'unknown');
	const earned = isPass({...criterion, status}) ? criterion.points : 0;
	const points = decision?.points ?? (isJudged ? earned : undefined);
	const isStale =
		decision !== undefined && (decision.fingerprint !== fingerprint || decision.outOf !== criterion.points);
	return {criterion, status, decision, isStale, points, needsPerson: isStale || points === undefined};
}
