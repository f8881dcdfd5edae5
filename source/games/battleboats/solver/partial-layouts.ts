import type {Coroutine} from '../../../engine/coroutine.js';
import {createRandom, type Random} from '../../../engine/random.js';
import type {Cells, Footprint, FootprintIndex} from './footprints.js';

/** A layout with only some of its boats placed. The solver extends these one boat at a time. */
export type PartialLayout = {
	/** The cells of the boats placed so far. */
	readonly taken: Cells;
	/** The lengths still to place, longest first. */
	readonly left: readonly number[];
	/** The sampling weight: how many partial layouts this one represents. */
	readonly weight: number;
};

/** The ways to add one boat to a partial layout. Each free footprint in `choices` gives one child layout. */
export type Branch = {
	/** The cells taken before this boat. */
	readonly taken: Cells;
	readonly choices: FootprintIndex;
	/** The lengths still to place after this boat. */
	readonly left: readonly number[];
	/** The sampling weight of each child. */
	readonly weight: number;
	/** Roughly how many complete layouts extend each child. It guides the sampling without biasing it. */
	readonly estimate: number;
	/** Multiplies a child's weight, if footprints are not equally likely. */
	readonly weightOf?: (footprint: Footprint) => number;
};

/** How many partial layouts or branches are handled between yields. */
export const BATCH = 64;

/** The size of the next generation before sampling. */
type ChildCounts = {
	/** The number of children of each branch. */
	readonly counts: readonly number[];
	/** Roughly how many complete layouts extend them all. */
	readonly layouts: number;
};

function* countChildren(branches: readonly Branch[]): Coroutine<ChildCounts> {
	const counts: number[] = [];
	let layouts = 0;
	for (const [index, {taken, choices, weight, estimate}] of branches.entries()) {
		const count = choices.countFree(taken);
		counts.push(count);
		layouts += count * weight * estimate;
		if (index % BATCH === 0) yield;
	}
	return {counts, layouts};
}

/** The child that puts the branch's boat on the footprint at this index. */
function childOf({taken, choices, left, weightOf}: Branch, position: number, weight: number): PartialLayout {
	const footprint = choices.footprints[position] ?? [];
	return {taken: taken.concat(footprint), left, weight: weight * (weightOf?.(footprint) ?? 1)};
}

function* allChildren(branches: readonly Branch[]): Coroutine<PartialLayout[]> {
	const partials: PartialLayout[] = [];
	for (const [index, branch] of branches.entries()) {
		for (const position of branch.choices.freeIndexes(branch.taken))
			partials.push(childOf(branch, position, branch.weight));
		if (index % BATCH === 0) yield;
	}
	return partials;
}

/** Stratified sample points: one random point in each unit interval of the number line. */
class SamplePoints {
	private unit = 0;
	/** The first point not yet consumed. */
	next: number;

	constructor(private readonly random: Random) {
		this.next = random();
	}

	/** Consumes the next point and any others before `end`, and returns how many it consumed. */
	consumeUpTo(end: number): number {
		let consumed = 0;
		do {
			consumed++;
			this.unit++;
			this.next = this.unit + this.random();
		} while (this.next < end);
		return consumed;
	}
}

/**
 * Stratified sampling. Each child gets an interval of [0, limit) in proportion to its estimated layouts, and is kept if
 * a sample point falls in it. Multiplying its weight by points / width keeps the count unbiased.
 */
function* sampleChildren(
	branches: readonly Branch[],
	{counts, layouts}: ChildCounts,
	limit: number,
	points: SamplePoints,
): Coroutine<PartialLayout[]> {
	const partials: PartialLayout[] = [];
	let start = 0;
	for (const [index, branch] of branches.entries()) {
		const count = counts[index] ?? 0;
		const width = (branch.weight * branch.estimate * limit) / layouts;
		const end = start + count * width;
		const positions = points.next < end ? branch.choices.freeIndexes(branch.taken) : [];
		while (points.next < end) {
			// Each `Math.min` stops a rounding error from stepping past the branch's last child.
			const child = Math.min(count - 1, Math.floor((points.next - start) / width));
			const pointCount = points.consumeUpTo(Math.min(end, start + (child + 1) * width));
			partials.push(childOf(branch, positions[child] ?? 0, (branch.weight * pointCount) / width));
		}
		start = end;
		if (index % BATCH === 0) yield;
	}
	return partials;
}

/** The children of all the branches, or an unbiased sample of them if there are more than `limit`. */
export function* extendLayouts(branches: readonly Branch[], limit: number, seed: string): Coroutine<PartialLayout[]> {
	const children = yield* countChildren(branches);
	const count = children.counts.reduce((sum, each) => sum + each, 0);
	if (count <= limit) return yield* allChildren(branches);
	return yield* sampleChildren(branches, children, limit, new SamplePoints(createRandom(seed)));
}
