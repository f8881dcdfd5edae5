import type {Work} from '../../../engine/work.js';
import {suspectsOf} from '../rules/clues.js';
import {type PaintballMove, type PaintballView, paintball} from '../rules/rules.js';
import {planScout} from './hint.js';

/** A move of Scout, by the exact chance of winning with the best play. */
export type MoveReview = {
	/** The hint's move, and the chance before any move was chosen. */
	readonly best: PaintballMove;
	readonly before: number;
	/** The chance once the move was chosen, and once its result was known. */
	readonly chosen: number;
	readonly after: number;
};

/** A view that a move can lead to, and how many layouts lead to it. */
type Sequel = {readonly view: PaintballView; layouts: number};

/** Plays the move on every layout that fits the view. */
function* sequelsOf(view: PaintballView, move: PaintballMove): Work<Sequel[]> {
	const suspects = suspectsOf(view);
	const sequels = new Map<string, Sequel>();
	for (const opponent of suspects.opponent) {
		for (const partner of suspects.partner.filter(cell => cell !== opponent)) {
			const match = paintball.start({scout: true}, {opponent, partner});
			for (const earlier of view.moves) match.play(earlier);
			const outcome = JSON.stringify(match.play(move));
			const sequel = sequels.get(outcome) ?? {view: match.view(), layouts: 0};
			sequel.layouts++;
			sequels.set(outcome, sequel);
		}
		yield;
	}
	return [...sequels.values()];
}

/** In how many of the layouts that lead to a view the best play wins. */
function* winsOf({view, layouts}: Sequel): Work<number> {
	if (view.ending) return view.ending === 'shot-opponent' ? layouts : 0;
	return (yield* planScout(view)).wins;
}

/** Reviews the move between two views of Scout. */
export function* reviewMove(view: PaintballView, move: PaintballMove, next: PaintballView): Work<MoveReview> {
	const plan = yield* planScout(view);
	const outcome = JSON.stringify(next.moves.at(-1));
	let [wins, after] = [0, 0];
	for (const sequel of yield* sequelsOf(view, move)) {
		const won = yield* winsOf(sequel);
		wins += won;
		if (JSON.stringify(sequel.view.moves.at(-1)) === outcome) after = won / sequel.layouts;
	}
	return {best: plan.move, before: plan.wins / plan.layouts, chosen: wins / plan.layouts, after};
}
