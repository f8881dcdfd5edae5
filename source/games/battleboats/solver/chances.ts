import {CELLS, cellIndex, mapGrid} from '../../../engine/grid.js';
import {finish, type Work} from '../../../engine/work.js';
import type {BattleboatsView} from '../view.js';
import {type Clues, cluesOf, holds, meet} from './clues.js';
import {BATCH, type Branch, type Draft, explainHits, grow, roomFor} from './drafts.js';

/** The chance that a shot at each cell hits, indexed `[y][x]`. */
export type Chances = number[][];

/** The most drafts carried at once. The larger limit is for a position so tight that the first sample finds no layout. */
const LIMITS = [24_000, 200_000];

/** Past this many boats afloat, the limits shrink in proportion, to keep the time in bounds. */
const FULL_EFFORT_BOATS = 6;

/** Counts whole layouts, and how many of them have a boat on each cell. */
class Census {
	layouts = 0;
	readonly onCell = new Float64Array(CELLS.length);

	constructor(private readonly clues: Clues) {}

	/** Takes a draft with at most one boat left, and counts every berth of that boat. */
	add({taken, left: [length], weight}: Draft): void {
		const {onCell} = this;
		let layouts = length === undefined ? weight : 0;
		for (const {cells, mask} of this.clues.clear[length ?? 0] ?? []) {
			if (meet(taken, mask)) continue;
			layouts += weight;
			for (const cell of cells) onCell[cell] = (onCell[cell] ?? 0) + weight;
		}
		for (let cell = 0; cell < onCell.length; cell++)
			if (holds(taken, cell)) onCell[cell] = (onCell[cell] ?? 0) + layouts;
		this.layouts += layouts;
	}
}

function* takeCensus(clues: Clues, limit: number): Work<Census> {
	const census = new Census(clues);
	for (let drafts = yield* explainHits(clues, limit); drafts.length > 0; ) {
		const branches: Branch[] = [];
		for (const [index, draft] of drafts.entries()) {
			const [length = 0, ...left] = draft.left;
			if (left.length === 0) census.add(draft);
			else
				branches.push({
					from: draft.taken,
					berths: clues.clear[length] ?? [],
					left,
					weight: draft.weight,
					promise: roomFor(clues, left),
				});
			if (index % BATCH === 0) yield;
		}
		drafts = yield* grow(
			branches.filter(branch => branch.promise > 0),
			limit,
		);
	}
	return census;
}

/** `hitChances`, in slices. */
export function* workOutChances(view: BattleboatsView): Work<Chances> {
	const clues = cluesOf(view);
	for (const limit of LIMITS) {
		const {layouts, onCell} = yield* takeCensus(clues, limit * Math.min(1, FULL_EFFORT_BOATS / clues.afloat.length));
		const chanceAt = (cell: number): number => (clues.shot.has(cell) ? 0 : Math.min(1, (onCell[cell] ?? 0) / layouts));
		if (layouts > 0) return mapGrid(cell => chanceAt(cellIndex(cell)));
	}
	throw new RangeError('No layout fits this view.');
}

/**
 * The chance that a shot at each cell hits, over all layouts that fit the view; 0 for a cell already shot.
 * It is exact where the layouts are few, and sampled otherwise. The same view always gives the same answer.
 */
export function hitChances(view: BattleboatsView): Chances {
	return finish(workOutChances(view));
}
