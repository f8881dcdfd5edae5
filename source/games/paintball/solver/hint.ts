import {kingMoves, type Point} from '../../../engine/grid.js';
import type {Work} from '../../../engine/work.js';
import {type Suspects, suspectsOf} from '../rules/clues.js';
import {FIELD} from '../rules/field.js';
import {Intent, type PaintballMove, type PaintballView, triesAfter} from '../rules/rules.js';

/** A move, and in how many of the layouts still possible it wins, if the best moves follow it. */
export type Plan = {readonly move: PaintballMove; readonly wins: number; readonly layouts: number};

/** All that matters about a game of Scout. */
type Hunt = Suspects & {readonly tries: number; readonly isFound: boolean};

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
function winsFrom(hunt: Hunt): number {
	if (hunt.tries === 0) return 0;
	// With the partner found, each suspect can simply be attacked in turn.
	if (hunt.isFound && (hunt.tries === 1 || hunt.opponent.length <= hunt.tries))
		return Math.min(hunt.tries, hunt.opponent.length);
	const layouts = countLayouts(hunt);
	let wins = 0;
	for (const cell of candidates(hunt)) {
		wins = Math.max(wins, planAt(hunt, cell).wins);
		if (wins === layouts) break;
	}
	return wins;
}

/** The better intent at a cell. They differ only where somebody is there, so misses are counted once. */
function planAt(hunt: Hunt, cell: Point): Omit<Plan, 'layouts'> {
	const {tries, isFound} = hunt;
	const rings = ringsAround(cell, hunt.opponent);
	let afterMiss = 0;
	for (const partner of tries > 1 ? ringsAround(cell, hunt.partner) : []) {
		for (const opponent of rings)
			afterMiss += winsFrom({opponent, partner, isFound, tries: triesAfter('missed', tries)});
	}
	const attack = hunt.opponent.includes(cell) ? hunt.partner.filter(other => other !== cell).length : 0;
	let find = 0;
	for (const opponent of !isFound && hunt.partner.includes(cell) ? rings : []) {
		find += winsFrom({opponent, partner: [cell], isFound: true, tries: triesAfter('found-partner', tries)});
	}
	const intent = find > attack ? Intent.PARTNER : Intent.OPPONENT;
	return {move: {x: cell.x, y: cell.y, intent}, wins: afterMiss + Math.max(attack, find)};
}

/** The cells worth a move, suspects first. On the last try, a cell where nobody can be is a sure loss. */
function candidates({opponent, partner, tries}: Hunt): Set<Point> {
	return new Set([...opponent, ...partner, ...(tries > 1 ? FIELD.cells : [])]);
}

/** The move that wins the most games of Scout from here, by exhaustive search. `where` narrows its cell. */
export function* searchScout(view: PaintballView, where: (cell: Point) => boolean = () => true): Work<Plan> {
	const hunt = {...suspectsOf(view), tries: view.tries, isFound: view.partner !== undefined};
	let best = {...OPENING, wins: -1, layouts: countLayouts(hunt)};
	for (const cell of [...candidates(hunt)].filter(where)) {
		const plan = planAt(hunt, cell);
		if (plan.wins > best.wins) best = {...best, ...plan};
		yield;
	}
	return best;
}

/** What `searchScout` finds for the first move. That search takes seconds, so the benchmark repeats it instead. */
export const OPENING: Plan = {move: {x: 4, y: 0, intent: Intent.OPPONENT}, wins: 9017, layouts: 9900};

/** The best move in an unfinished game of Scout. */
export function* planScout(view: PaintballView): Work<Plan> {
	return view.moves.length === 0 ? OPENING : yield* searchScout(view);
}
