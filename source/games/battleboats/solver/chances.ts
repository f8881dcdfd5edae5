import {finish, type Work} from '../../../engine/work.js';
import type {BattleboatsView} from '../view.js';
import {addTo, type Cells, Choices} from './berths.js';
import {type Clues, cluesOf, roomFor} from './clues.js';
import {BATCH, type Branch, grow} from './drafts.js';
import {explainHits} from './hits.js';

/** The chance that a shot at each cell hits, indexed `[y][x]`. */
export type Chances = number[][];

/** The most drafts carried at once. The larger limit is for a position so tight that the first sample finds no layout. */
const LIMITS = [20_000, 200_000];

/** Past this many boats afloat, the limits shrink in proportion, to keep the time in bounds. */
const FULL_EFFORT_BOATS = 6;

/** Counts whole layouts, and how many of them have a boat on each cell. */
class Census {
	layouts = 0;
	private readonly onCell: Float64Array;
	/** The layouts whose last boat takes each of its choices. They are spread onto cells once, at the end. */
	private readonly onBerth = new Map<Choices, Float64Array>();

	constructor(cellCount: number) {
		this.onCell = new Float64Array(cellCount);
	}

	/** Counts this many layouts with boats on the taken cells. */
	add(taken: Cells, layouts: number): void {
		addTo(this.onCell, taken, layouts);
		this.layouts += layouts;
	}

	/** Counts `weight` layouts for each berth that the taken cells leave free for the last boat. */
	addLastBoat(taken: Cells, choices: Choices, weight: number): void {
		let counts = this.onBerth.get(choices);
		if (!counts) {
			counts = new Float64Array(choices.berths.length);
			this.onBerth.set(choices, counts);
		}
		const free = choices.tallyFree(taken, counts, weight);
		this.add(taken, weight * free);
	}

	/** The share of the layouts that have a boat on each cell. */
	shares(): Float64Array {
		const total = this.onCell.slice();
		for (const [{berths}, counts] of this.onBerth) {
			for (const [place, berth] of berths.entries()) addTo(total, berth, counts[place] ?? 0);
		}
		return total.map(layouts => Math.min(1, layouts / this.layouts));
	}
}

/** Puts boats on the hits, and then the others in clear water, one boat a round, until every draft is counted. */
function* takeCensus(clues: Clues, limit: number): Work<Census> {
	const census = new Census(clues.grid.cells.length);
	const choicesByLength = clues.clear.map(berths => new Choices(berths));
	let drafts = yield* explainHits(clues, limit);
	while (drafts.length > 0) {
		const branches: Branch[] = [];
		for (const [index, {taken, left, weight}] of drafts.entries()) {
			const length = left[0];
			const rest = left.slice(1);
			const choices = length === undefined ? undefined : choicesByLength[length];
			const promise = roomFor(clues, rest);
			if (!choices) census.add(taken, weight);
			else if (rest.length === 0) census.addLastBoat(taken, choices, weight);
			else if (promise > 0) branches.push({taken, choices, left: rest, weight, promise});
			if (index % BATCH === 0) yield;
		}
		drafts = yield* grow(branches, limit);
	}
	return census;
}

/** `hitChances`, in slices. */
export function* workOutChances(view: BattleboatsView): Work<Chances> {
	const clues = cluesOf(view);
	const {grid, known, afloat} = clues;
	const effort = Math.min(1, FULL_EFFORT_BOATS / afloat.length);
	for (const limit of LIMITS) {
		const census = yield* takeCensus(clues, limit * effort);
		if (census.layouts === 0) continue;
		const shares = census.shares();
		for (const cell of known) shares[cell] = 0;
		return grid.map(cell => shares[grid.indexOf(cell)] ?? 0);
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
