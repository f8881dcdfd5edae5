import type {Coroutine} from '../../../engine/coroutine.js';
import {suspectsOf} from '../rules/clues.js';
import {type PaintballMove, type PaintballView, paintball} from '../rules/rules.js';
import {planScout} from './hint.js';

/** A Scout move's review. Each number is the exact chance of winning with best play. */
export type MoveReview = {
	/** The hint's move, and the chance before any move was chosen. */
	readonly best: PaintballMove;
	readonly before: number;
	/** The chance once the move was chosen, and once its result was known. */
	readonly chosen: number;
	readonly after: number;
};

/** A view that a move can lead to, and how many layouts lead to it. */
type Successor = {readonly view: PaintballView; layouts: number};

/** Plays the move on every layout that fits the view. */
function* successorsOf(view: PaintballView, move: PaintballMove): Coroutine<Successor[]> {
	const suspects = suspectsOf(view);
	const successors = new Map<string, Successor>();
	for (const opponent of suspects.opponent) {
		for (const partner of suspects.partner.filter(cell => cell !== opponent)) {
			const match = paintball.start({scout: true}, {opponent, partner});
			for (const earlier of view.moves) match.play(earlier);
			const outcome = JSON.stringify(match.play(move));
			const successor = successors.get(outcome) ?? {view: match.view(), layouts: 0};
			successor.layouts++;
			successors.set(outcome, successor);
		}
		yield;
	}
	return [...successors.values()];
}

/** In how many of the layouts that lead to a view the best play wins. */
function* winsOf({view, layouts}: Successor): Coroutine<number> {
	if (view.ending) return view.ending === 'shot-opponent' ? layouts : 0;
	return (yield* planScout(view)).wins;
}

export function* reviewMove(view: PaintballView, move: PaintballMove, next: PaintballView): Coroutine<MoveReview> {
	const plan = yield* planScout(view);
	const outcome = JSON.stringify(next.moves.at(-1));
	let [wins, after] = [0, 0];
	for (const successor of yield* successorsOf(view, move)) {
		const won = yield* winsOf(successor);
		wins += won;
		if (JSON.stringify(successor.view.moves.at(-1)) === outcome) after = won / successor.layouts;
	}
	return {best: plan.move, before: plan.wins / plan.layouts, chosen: wins / plan.layouts, after};
}
