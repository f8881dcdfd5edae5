import type {Coroutine} from '../../../engine/coroutine.js';
import {formatPoint} from '../../../engine/grid.js';
import {formatChance} from '../../../ui/heat.js';
import type {Judgement, Reviewer} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import {Intent, type PaintballMove, type PaintballView} from '../rules/rules.js';
import {reviewMove} from '../solver/review.js';

function wordsFor(move: PaintballMove): string {
	return `${move.intent === Intent.OPPONENT ? 'attack' : 'search'} ${formatPoint(move)}`;
}

function* judge(view: PaintballView, next: PaintballView): Coroutine<Judgement | undefined> {
	const move = next.moves.at(-1);
	if (!move) return undefined;
	const {best, before, chosen, after} = yield* reviewMove(view, move, next);
	const [from, to] = [before, after].map(chance => tones.strong(formatChance(chance)));
	return {
		cell: move,
		played: wordsFor(move),
		best: {cell: best, words: wordsFor(best)},
		cost: 100 * (before - chosen),
		luck: 100 * (after - chosen),
		remark: `Chance of winning: ${from}, then ${to}.`,
	};
}

const REVIEWER: Reviewer<PaintballView> = {
	unit: 'points',
	grades: {aim: [3, 10, 25], luck: 15},
	caveat: 'Exact points of the chance of winning.',
	method: 'Aim is what your choices gave away; luck, what their results changed.',
	judge,
};

/** Only Scout has a reviewer. Under the handout's rules every move is a guess. */
export function reviewerFor({scout}: PaintballView): Reviewer<PaintballView> | string {
	return scout
		? REVIEWER
		: "The handout's rules have no review: all untried cells are alike, so it is luck. Try Scout.";
}
