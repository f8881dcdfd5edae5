import type {Random} from '../../../engine/random.js';
import type {Work} from '../../../engine/work.js';
import type {BerthSet, ClearWater} from './berth-set.js';
import {addTo} from './berths.js';
import {type Clues, roomFor} from './clues.js';
import type {Draft} from './drafts.js';

/** A count of whole layouts, and of those with a boat on each cell. */
export type Census = {readonly layouts: number; readonly onCell: Float64Array};

/** How many boats are placed between yields. */
const SLICE = 500;

/** Finishes drafts by putting their other boats in clear water, and tallies the berths that those take. */
class Finisher {
	/** For each place in the clear water, the layouts that have a boat there. */
	readonly onBerth: Float64Array;
	/** The berths still free, for each number of boats placed in clear water. */
	private readonly free: BerthSet[] = [];
	private readonly everyBerth: BerthSet;
	private steps = 0;

	constructor(
		private readonly water: ClearWater,
		private readonly random: Random,
	) {
		this.onBerth = new Float64Array(water.berths.length);
		this.everyBerth = water.everyBerth();
	}

	/** The layouts that the draft leads to, from a look at about `budget` of them. */
	*finish({taken, left, weight}: Draft, budget: number): Work<number> {
		if (++this.steps % SLICE === 0) yield;
		if (left.length === 0) return weight;
		this.water.narrow(this.everyBerth, taken, left[0] ?? 0, this.freeAt(0));
		return yield* this.place(left, 0, weight, budget);
	}

	private freeAt(depth: number): BerthSet {
		this.free[depth] ??= this.water.everyBerth();
		return this.free[depth];
	}

	/** Tries the boat in every free berth if the budget allows, or else in one from each equal stretch of them. */
	private *place(lengths: readonly number[], depth: number, weight: number, budget: number): Work<number> {
		const {water, onBerth} = this;
		const free = this.freeAt(depth);
		const length = lengths[depth] ?? 0;
		const next = lengths[depth + 1];
		const count = water.count(free, length);
		const tries = Math.min(count, Math.max(1, Math.round(budget)));
		const share = (weight * count) / tries;
		let total = 0;
		for (let stretch = 0; stretch < tries; stretch++) {
			const rank = tries === count ? stretch : Math.floor(((stretch + this.random()) * count) / tries);
			const place = water.placeOf(free, length, Math.min(rank, count - 1));
			let layouts = share;
			if (next !== undefined) {
				water.narrow(free, water.berths[place] ?? [], next, this.freeAt(depth + 1));
				layouts = yield* this.place(lengths, depth + 1, share, budget / tries);
			}
			onBerth[place] = (onBerth[place] ?? 0) + layouts;
			total += layouts;
			if (++this.steps % SLICE === 0) yield;
		}
		return total;
	}
}

/** What a census is taken from. `budget` is about how many layouts to look at: where there are fewer, it is exact. */
type Sources = {readonly clues: Clues; readonly water: ClearWater; readonly random: Random; readonly budget: number};

/** Counts the layouts that the drafts lead to, without bias. Each draft's part of the budget follows its promise. */
export function* takeCensus(drafts: readonly Draft[], {clues, water, random, budget}: Sources): Work<Census> {
	const promiseOf = ({weight, left}: Draft): number => weight * roomFor(clues, left);
	const promised = drafts.reduce((sum, draft) => sum + promiseOf(draft), 0);
	const finisher = new Finisher(water, random);
	const onCell = new Float64Array(clues.grid.cells.length);
	let layouts = 0;
	for (const draft of drafts) {
		const promise = promiseOf(draft);
		if (promise === 0) continue;
		const found = yield* finisher.finish(draft, (budget * promise) / promised);
		addTo(onCell, draft.taken, found);
		layouts += found;
	}
	for (const [place, berth] of water.berths.entries()) addTo(onCell, berth, finisher.onBerth[place] ?? 0);
	return {layouts, onCell};
}
