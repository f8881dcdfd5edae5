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

export type Totals = Pick<Judgement, 'cost' | 'luck'>;

export const ZERO_TOTALS: Totals = {cost: 0, luck: 0};

const AIM_WORDS = ['Sharp', 'Good', 'Loose'];

/** The totals after each move, beginning with the zeros before the first. */
export function runningTotals(moves: readonly Judgement[]): Totals[] {
	const totals = [ZERO_TOTALS];
	for (const move of moves) {
		const {cost, luck} = totals.at(-1) ?? ZERO_TOTALS;
		totals.push({cost: cost + move.cost, luck: luck + move.luck});
	}
	return totals;
}

/** A game's aim and luck, in two words each. */
export function verdictOf({grades}: Reviewer, {cost, luck}: Totals, moves: number): {aim: string; luck: string} {
	const aim = AIM_WORDS[grades.aim.findIndex(most => cost / moves < most)] ?? 'Wild';
	const luckWord = Math.abs(luck) < grades.luck ? 'even' : luck > 0 ? 'good' : 'bad';
	return {aim: `${cost === 0 ? 'Perfect' : aim} aim`, luck: `${luckWord} luck`};
}

const amountOf = (amount: number, {unit}: Reviewer): string => `${tones.strong(Math.abs(amount).toFixed(1))} ${unit}`;

/** `Aim cost 2.5 turns`. */
export function describeAim({cost}: Totals, reviewer: Reviewer): string {
	return `Aim cost ${amountOf(cost, reviewer)}`;
}

/** `Luck gained 2.5 turns`, or `Luck cost 2.5 turns`. */
export function describeLuck({luck}: Totals, reviewer: Reviewer): string {
	return `Luck ${luck <= -0.05 ? 'cost' : 'gained'} ${amountOf(luck, reviewer)}`;
}
