import type {Coroutine} from '../../../engine/coroutine.js';
import {formatPoint, samePoint} from '../../../engine/grid.js';
import {formatChance} from '../../../ui/heat.js';
import type {Judgement, Reviewer} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import {suspectsOf} from '../rules/clues.js';
import {Intent, type PaintballMove, type PaintballView} from '../rules/rules.js';
import {planScout, searchScout} from '../solver/hint.js';
import {reviewMove} from '../solver/review.js';

function wordsFor(move: PaintballMove): string {
	return `${move.intent === Intent.OPPONENT ? 'attack' : 'search'} ${formatPoint(move)}`;
}

function mistakeOf(view: PaintballView, move: PaintballMove, best: PaintballMove): string {
	const isAttack = move.intent === Intent.OPPONENT;
	const suspects = suspectsOf(view)[isAttack ? 'opponent' : 'partner'];
	if (!suspects.some(cell => samePoint(cell, move))) return 'Ignored a clue';
	if (move.intent === best.intent) return 'Chose a weaker cell';
	return isAttack ? 'Attacked too soon' : 'Held back an attack';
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
		mistake: mistakeOf(view, move, best),
		luck: 100 * (after - chosen),
		remark: `Chance of winning: ${from}, then ${to}.`,
	};
}

/** Each grade, with the points lost for each move that it stays below. */
const GRADES = Object.entries({A: 3, B: 10, C: 25});

const REVIEWER: Reviewer<PaintballView> = {
	unit: 'points',
	evenLuck: 15,
	gradeOf: (cost, moves) => GRADES.find(([, limit]) => cost < limit * moves)?.[0] ?? 'D',
	*costAt(view, cell) {
		const best = yield* planScout(view);
		const {wins} = yield* searchScout(view, other => samePoint(other, cell));
		return (100 * (best.wins - Math.max(0, wins))) / best.layouts;
	},
	judge,
};

/** Only Scout has a reviewer. Without its clues every move is a guess. */
export function reviewerFor({scout}: PaintballView): Reviewer<PaintballView> | string {
	return scout ? REVIEWER : 'Classic Paintball has no review: all untried cells are alike, so it is luck. Try Scout.';
}
