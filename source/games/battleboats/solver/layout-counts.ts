import type {Coroutine} from '../../../engine/coroutine.js';
import type {Random} from '../../../engine/random.js';
import {type Clues, countPlacements} from './clues.js';
import {addTo} from './footprints.js';
import type {FootprintSet, FreePlacements} from './free-placements.js';
import type {PartialLayout} from './partial-layouts.js';

/** The number of complete layouts, and for each cell the number that have a boat on it. */
export type LayoutCounts = {readonly layouts: number; readonly onCell: Float64Array};

/** How many boats are placed between yields. */
const SLICE = 500;

/** Completes partial layouts by placing their remaining boats on unshot cells, and counts each footprint's uses. */
class Completer {
	/** For each footprint, the number of layouts that use it. */
	readonly onFootprint: Float64Array;
	/** The footprints still free at each depth of the recursion. */
	private readonly free: FootprintSet[] = [];
	private readonly allFootprints: FootprintSet;
	private steps = 0;

	constructor(
		private readonly placements: FreePlacements,
		private readonly random: Random,
	) {
		this.onFootprint = new Float64Array(placements.footprints.length);
		this.allFootprints = placements.allFootprints();
	}

	/** Estimates how many complete layouts extend this partial one, visiting about `budget` of them. */
	*finish({taken, left, weight}: PartialLayout, budget: number): Coroutine<number> {
		if (++this.steps % SLICE === 0) yield;
		if (left.length === 0) return weight;
		this.placements.removeBlocked(this.allFootprints, taken, left[0] ?? 0, this.freeAt(0));
		return yield* this.place(left, 0, weight, budget);
	}

	private freeAt(depth: number): FootprintSet {
		this.free[depth] ??= this.placements.allFootprints();
		return this.free[depth];
	}

	/** Tries the next boat on every free footprint if the budget allows, and on a stratified sample otherwise. */
	private *place(lengths: readonly number[], depth: number, weight: number, budget: number): Coroutine<number> {
		const {placements, onFootprint} = this;
		const free = this.freeAt(depth);
		const length = lengths[depth] ?? 0;
		const next = lengths[depth + 1];
		const count = placements.count(free, length);
		const tries = Math.min(count, Math.max(1, Math.round(budget)));
		const share = (weight * count) / tries;
		let total = 0;
		for (let stratum = 0; stratum < tries; stratum++) {
			const rank = tries === count ? stratum : Math.floor(((stratum + this.random()) * count) / tries);
			const place = placements.bitAt(free, length, Math.min(rank, count - 1));
			let layouts = share;
			if (next !== undefined) {
				placements.removeBlocked(free, placements.footprints[place] ?? [], next, this.freeAt(depth + 1));
				layouts = yield* this.place(lengths, depth + 1, share, budget / tries);
			}
			onFootprint[place] = (onFootprint[place] ?? 0) + layouts;
			total += layouts;
			if (++this.steps % SLICE === 0) yield;
		}
		return total;
	}
}

/** `budget` is roughly how many layouts to visit. If fewer exist, the count is exact. */
type CountOptions = {
	readonly clues: Clues;
	readonly placements: FreePlacements;
	readonly random: Random;
	readonly budget: number;
};

/** An unbiased count of the completions. Each partial layout gets budget in proportion to its estimated count. */
export function* countCompletions(
	partials: readonly PartialLayout[],
	{clues, placements, random, budget}: CountOptions,
): Coroutine<LayoutCounts> {
	const estimateOf = ({weight, left}: PartialLayout): number => weight * countPlacements(clues, left);
	const totalEstimate = partials.reduce((sum, partial) => sum + estimateOf(partial), 0);
	const completer = new Completer(placements, random);
	const onCell = new Float64Array(clues.grid.cells.length);
	let layouts = 0;
	for (const partial of partials) {
		const estimate = estimateOf(partial);
		if (estimate === 0) continue;
		const found = yield* completer.finish(partial, (budget * estimate) / totalEstimate);
		addTo(onCell, partial.taken, found);
		layouts += found;
	}
	for (const [place, footprint] of placements.footprints.entries())
		addTo(onCell, footprint, completer.onFootprint[place] ?? 0);
	return {layouts, onCell};
}
