import {CELLS, cellIndex, mapGrid} from '../../../engine/grid.js';
import {finish, type Work} from '../../../engine/work.js';
import type {BattleboatsView} from '../view.js';
import {addTo, type Clues, cellsIn, cluesOf, placesClearOf} from './clues.js';
import {BATCH, type Branch, type Draft, explainHits, grow, roomFor} from './drafts.js';

/** The chance that a shot at each cell hits, indexed `[y][x]`. */
export type Chances = number[][];

/** The most drafts carried at once. The larger limit is for a position so tight that the first sample finds no layout. */
const LIMITS = [20_000, 200_000];

/** Past this many boats afloat, the limits shrink in proportion, to keep the time in bounds. */
const FULL_EFFORT_BOATS = 6;

/** Counts whole layouts, and how many of them have a boat on each cell. */
class Census {
	layouts = 0;
	private readonly onCell = new Float64Array(CELLS.length);
	/** By length, the layouts that end with each clear berth. They are spread onto cells once, at the end. */
	private readonly onBerth: Float64Array[];

	constructor(private readonly clues: Clues) {
		this.onBerth = clues.clear.map(berths => new Float64Array(berths.length));
	}

	/** Takes a draft with at most one boat left, and counts every berth of that boat. */
	add({taken, left, weight}: Draft): void {
		const length = left[0] ?? 0;
		const [berths, counts] = [this.clues.clear[length], this.onBerth[length]];
		let layouts = weight;
		if (berths && counts) {
			const places = placesClearOf(taken, berths);
			for (const place of places) counts[place] = (counts[place] ?? 0) + weight;
			layouts *= places.length;
		}
		addTo(this.onCell, cellsIn(taken), layouts);
		this.layouts += layouts;
	}

	/** The layouts with a boat on each cell, by `cellIndex`. */
	total(): Float64Array {
		const total = this.onCell.slice();
		this.clues.clear.forEach((berths, length) => {
			for (const [index, {cells}] of berths.entries()) addTo(total, cells, this.onBerth[length]?.[index] ?? 0);
		});
		return total;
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
		const census = yield* takeCensus(clues, limit * Math.min(1, FULL_EFFORT_BOATS / clues.afloat.length));
		const [layouts, onCell] = [census.layouts, census.total()];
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
