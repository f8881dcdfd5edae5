import type {Replay} from '../../../engine/replay.js';
import type {Snapshot} from '../../../engine/snapshot.js';
import type {Work} from '../../../engine/work.js';
import type {Coach, Judgement, ScreenPresenter} from '../../presenter.js';
import {Task} from '../../task.js';

/** A judgement, and the turn of the replay that shows its move. */
export type Judged = Judgement & {readonly turn: number};

/** A record's review. Each turn is judged once, when a screen first works on it, and only the result is kept. */
export type Review = {
	/** The record's last moment. */
	readonly end: Snapshot;
	/** The coach, or a sentence on why there is none. */
	readonly coach: Coach | string;
	/** A task for each turn, from turn 1. Another player's turn has no moves. */
	readonly tasks: readonly Task<readonly Judged[]>[];
};

/** What is said in place of the costliest moves, if there are none. */
export const NO_FAULTS = 'No move fell short of the hint.';

const COSTLIEST = 3;

/** The least cost that is a fault. Anything less is shown as 0.0. */
const LEAST_FAULT = 0.05;

function* judgeTurn(coach: Coach, replay: Replay, turn: number): Work<Judged[]> {
	const before = replay.at(turn - 1).view;
	yield;
	const after = replay.at(turn).view;
	yield;
	const judgement = yield* coach.judge(before, after);
	return judgement ? [{...judgement, turn}] : [];
}

/** A record's review, with none of its work done. */
export function startReview(presenter: ScreenPresenter, replay: Replay, end: Snapshot): Review {
	const coach = presenter.coachFor?.(end.view) ?? 'This game has no review.';
	if (typeof coach === 'string') return {end, coach, tasks: []};
	if (replay.length === 0) return {end, coach: 'There are no moves to review.', tasks: []};
	const tasks = Array.from({length: replay.length}, (_, index) => new Task(judgeTurn(coach, replay, index + 1)));
	return {end, coach, tasks};
}

/** The moves judged so far, in order. */
export function movesOf({tasks}: Review): Judged[] {
	return tasks.flatMap(task => task.result ?? []);
}

/** How far the work has got, in words. Undefined once it is done. */
export function progressOf({tasks}: Review): string | undefined {
	const done = tasks.filter(task => task.result).length;
	return done < tasks.length ? `Reviewing turn ${done + 1} of ${tasks.length}...` : undefined;
}

/** Whether a move cost enough to be worth a word. */
export function isFaulted({cost}: Judgement): boolean {
	return cost >= LEAST_FAULT;
}

/** The three costliest faults, the worst first. There are none until every turn is judged. */
export function costliestOf(review: Review): Judged[] {
	const faults = progressOf(review) ? [] : movesOf(review).filter(isFaulted);
	return faults.sort((a, b) => b.cost - a.cost).slice(0, COSTLIEST);
}
