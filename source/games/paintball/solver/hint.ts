import type {Coroutine} from '../../../engine/coroutine.js';
import {kingMoves, type Point} from '../../../engine/grid.js';
import {type Suspects, suspectsOf} from '../rules/clues.js';
import {FIELD} from '../rules/field.js';
import {Intent, type PaintballMove, type PaintballView, triesAfter} from '../rules/rules.js';

/** A move, the number of layouts still possible, and how many of them it wins with best play afterwards. */
export type Plan = {readonly move: PaintballMove; readonly wins: number; readonly layouts: number};

/** The part of a Scout game that the search needs. */
type SearchState = Suspects & {readonly tries: number; readonly isFound: boolean};

function countLayouts({opponent, partner}: Suspects): number {
	return opponent.length * partner.length - opponent.filter(cell => partner.includes(cell)).length;
}

/** The other cells, grouped by their distance from this one. */
function ringsAround(centre: Point, cells: readonly Point[]): Point[][] {
	const rings: Point[][] = [];
	for (const cell of cells) {
		const distance = kingMoves(centre, cell);
		rings[distance] ??= [];
		rings[distance].push(cell);
	}
	return rings.filter((_ring, distance) => distance > 0);
}

/** In how many layouts the best play wins. */
function winsFrom(state: SearchState): number {
	if (state.tries === 0) return 0;
	// With the partner found, each suspect can simply be attacked in turn.
	if (state.isFound && (state.tries === 1 || state.opponent.length <= state.tries))
		return Math.min(state.tries, state.opponent.length);
	const layouts = countLayouts(state);
	let wins = 0;
	for (const cell of candidates(state)) {
		wins = Math.max(wins, planAt(state, cell).wins);
		if (wins === layouts) break;
	}
	return wins;
}

/** Picks the better intent for a cell. Both intents miss in the same layouts, so misses are counted once. */
function planAt(state: SearchState, cell: Point): Omit<Plan, 'layouts'> {
	const {tries, isFound} = state;
	const rings = ringsAround(cell, state.opponent);
	let afterMiss = 0;
	for (const partner of tries > 1 ? ringsAround(cell, state.partner) : []) {
		for (const opponent of rings)
			afterMiss += winsFrom({opponent, partner, isFound, tries: triesAfter('missed', tries)});
	}
	const attack = state.opponent.includes(cell) ? state.partner.filter(other => other !== cell).length : 0;
	let find = 0;
	for (const opponent of !isFound && state.partner.includes(cell) ? rings : []) {
		find += winsFrom({opponent, partner: [cell], isFound: true, tries: triesAfter('found-partner', tries)});
	}
	const intent = find > attack ? Intent.PARTNER : Intent.OPPONENT;
	return {move: {x: cell.x, y: cell.y, intent}, wins: afterMiss + Math.max(attack, find)};
}

/** The cells worth a move, suspects first. On the last try, a cell where nobody can be is a sure loss. */
function candidates({opponent, partner, tries}: SearchState): Set<Point> {
	return new Set([...opponent, ...partner, ...(tries > 1 ? FIELD.cells : [])]);
}

/** Finds the move that wins the most layouts, by exhaustive search. `where` limits the cells tried. */
export function* searchScout(view: PaintballView, where: (cell: Point) => boolean = () => true): Coroutine<Plan> {
	const state = {...suspectsOf(view), tries: view.tries, isFound: view.partner !== undefined};
	let best = {...OPENING, wins: -1, layouts: countLayouts(state)};
	for (const cell of [...candidates(state)].filter(where)) {
		const plan = planAt(state, cell);
		if (plan.wins > best.wins) best = {...best, ...plan};
		yield;
	}
	return best;
}

/** The precomputed result of `searchScout` for the first move, which takes seconds. The benchmark checks it. */
export const OPENING: Plan = {move: {x: 4, y: 0, intent: Intent.OPPONENT}, wins: 9017, layouts: 9900};

export function* planScout(view: PaintballView): Coroutine<Plan> {
	return view.moves.length === 0 ? OPENING : yield* searchScout(view);
}
