import type {Coroutine} from '../../../engine/coroutine.js';
import type {Replay} from '../../../engine/replay.js';
import type {Snapshot} from '../../../engine/snapshot.js';
import type {Judgement, Reviewer, ScreenPresenter} from '../../presenter.js';
import {Task} from '../../task.js';
import {tones} from '../../theme.js';

/** A judgement, and the turn of the replay that shows its move. */
export type Judged = Judgement & {readonly turn: number};

/** A recorded game's review. Each turn is judged once, on demand, and the result is cached. */
export type Review = {
	readonly presenter: ScreenPresenter;
	readonly replay: Replay;
	readonly end: Snapshot;
	/** The game's move judge, or a message that says why the game cannot be reviewed. */
	readonly reviewer: Reviewer | string;
	/** One task per turn, from turn 1. The other player's turns give an empty list. */
	readonly tasks: readonly Task<readonly Judged[]>[];
	readonly totalLuck?: Task<number>;
};

export const NO_MISTAKES = 'No move fell short of the hint.';

export const LESSONS = 3;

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
	const reviewer = presenter.coach?.review?.(end.view) ?? 'This game has no review.';
	const empty = {presenter, replay, end, reviewer, tasks: []};
	if (typeof reviewer === 'string') return empty;
	if (replay.length === 0) return {...empty, reviewer: 'There are no moves to review.'};
	const tasks = Array.from({length: replay.length}, (_, index) => new Task(judgeTurn(reviewer, replay, index + 1)));
	return {...empty, tasks, totalLuck: reviewer.totalLuck && new Task(reviewer.totalLuck())};
}

/** The game's name in a title. */
export function titleOf({game, title, peerName}: Snapshot): string {
	return peerName ? `${game.title} vs ${peerName}` : title;
}

export function movesOf({tasks}: Review): Judged[] {
	return tasks.flatMap(task => task.result ?? []);
}

/** A progress message, or undefined once every turn is judged. */
export function describeProgress({tasks}: Review): string | undefined {
	const done = tasks.filter(task => task.result).length;
	return done < tasks.length ? `Reviewing turn ${done + 1} of ${tasks.length}...` : undefined;
}

export function isMistake(cost: number): boolean {
	return cost >= MIN_MISTAKE_COST;
}

/** The costliest mistake of each kind, worst first, up to three. Empty until every turn is judged. */
export function lessonsOf(review: Review): Judged[] {
	const mistakes = describeProgress(review) ? [] : movesOf(review).filter(({cost}) => isMistake(cost));
	mistakes.sort((a, b) => b.cost - a.cost);
	return mistakes.filter(move => move === mistakes.find(other => other.mistake === move.mistake)).slice(0, LESSONS);
}

export type Totals = Pick<Judgement, 'cost' | 'luck'>;

export const ZERO_TOTALS: Totals = {cost: 0, luck: 0};

/** The totals after each move, from the zeros before the first. Luck that no one move explains is shared evenly. */
export function runningTotals(review: Review): Totals[] {
	const moves = movesOf(review);
	const explained = moves.reduce((sum, move) => sum + move.luck, 0);
	const share = ((review.totalLuck?.result ?? explained) - explained) / moves.length;
	const totals = [ZERO_TOTALS];
	for (const move of moves) {
		const {cost, luck} = totals.at(-1) ?? ZERO_TOTALS;
		totals.push({cost: cost + move.cost, luck: luck + move.luck + share});
	}
	return totals;
}

/** `2.5 turns`, without its sign. */
export function amountOf(amount: number, {unit}: Reviewer): string {
	return `${tones.strong(Math.abs(amount).toFixed(1))} ${unit}`;
}
