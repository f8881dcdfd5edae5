import type {Coroutine} from '../../../engine/coroutine.js';
import type {Replay} from '../../../engine/replay.js';
import type {Snapshot} from '../../../engine/snapshot.js';
import type {Judgement, Reviewer, ScreenPresenter} from '../../presenter.js';
import {Task} from '../../task.js';

/** A judgement, and the turn of the replay that shows its move. */
export type Judged = Judgement & {readonly turn: number};

/** A recorded game's review. Each turn is judged once, on demand, and the result is cached. */
export type Review = {
	readonly end: Snapshot;
	/** The game's move judge, or a message that says why the game cannot be reviewed. */
	readonly reviewer: Reviewer | string;
	/** One task per turn, from turn 1. The other player's turns give an empty list. */
	readonly tasks: readonly Task<readonly Judged[]>[];
};

export const NO_MISTAKES = 'No move fell short of the hint.';

const COSTLIEST = 3;

/** The minimum cost that counts as a mistake. Anything less would be shown as 0.0. */
const MIN_MISTAKE_COST = 0.05;

function* judgeTurn(reviewer: Reviewer, replay: Replay, turn: number): Coroutine<Judged[]> {
	const before = replay.at(turn - 1).view;
	yield;
	const after = replay.at(turn).view;
	yield;
	const judgement = yield* reviewer.judge(before, after);
	return judgement ? [{...judgement, turn}] : [];
}

/** Creates the review's tasks without running them. */
export function startReview(presenter: ScreenPresenter, replay: Replay, end: Snapshot): Review {
	const reviewer = presenter.reviewerFor?.(end.view) ?? 'This game has no review.';
	if (typeof reviewer === 'string') return {end, reviewer, tasks: []};
	if (replay.length === 0) return {end, reviewer: 'There are no moves to review.', tasks: []};
	const tasks = Array.from({length: replay.length}, (_, index) => new Task(judgeTurn(reviewer, replay, index + 1)));
	return {end, reviewer, tasks};
}

export function movesOf({tasks}: Review): Judged[] {
	return tasks.flatMap(task => task.result ?? []);
}

/** A progress message, or undefined once every turn is judged. */
export function progressOf({tasks}: Review): string | undefined {
	const done = tasks.filter(task => task.result).length;
	return done < tasks.length ? `Reviewing turn ${done + 1} of ${tasks.length}...` : undefined;
}

export function isMistake({cost}: Judgement): boolean {
	return cost >= MIN_MISTAKE_COST;
}

/** The three costliest mistakes, worst first. Empty until every turn is judged. */
export function costliestOf(review: Review): Judged[] {
	const mistakes = progressOf(review) ? [] : movesOf(review).filter(isMistake);
	return mistakes.sort((a, b) => b.cost - a.cost).slice(0, COSTLIEST);
}
