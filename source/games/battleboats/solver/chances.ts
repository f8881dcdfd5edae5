// Every layout that fits the view is equally likely, so a cell's chance is the share of them with a boat on it. They
// are counted in two steps: hits.ts covers the hits, and layout-counts.ts places the other boats, longest first. Each
// step takes a stratified sample where there are too many, and reweights it to remove the bias. A very small chance can
// come out as zero.

import {type Coroutine, finish} from '../../../engine/coroutine.js';
import {createRandom} from '../../../engine/random.js';
import type {BattleboatsView} from '../rules/view.js';
import {type Clues, cluesOf} from './clues.js';
import type {Cells} from './footprints.js';
import {FreePlacements} from './free-placements.js';
import {coverHits} from './hits.js';
import {countCompletions, type LayoutCounts} from './layout-counts.js';
import {SYMMETRIES, untransformCell} from './symmetry.js';

/** The chance that a shot at each cell hits, indexed `[y][x]`. */
export type Chances = number[][];

/** The limits for one count: partial layouts kept, and complete layouts visited. */
const LIMITS = {partials: 5000, layouts: 20_000};

/** In a tight position a sample may find no layout. The limits are then doubled, up to this factor. */
const MAX_SCALE = 32;

/** The count is repeated, `fewest` to `most` times, until every cell's standard error is at most `error`. */
const PRECISION = {error: 0.002, fewest: 5, most: 60};

/** The rough map's sample size, as a fraction of `LIMITS`. */
const ROUGH_SCALE = 0.05;

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** For each cell, its images under the rotations and reflections that leave the clues unchanged. */
function symmetricCellsOf({grid, known, hits}: Clues): Cells[] {
	const permutations = SYMMETRIES.map(symmetry =>
		grid.cells.map(cell => grid.indexOf(untransformCell(cell, symmetry, grid))),
	).filter(permutation =>
		permutation.every((to, from) => known.has(to) === known.has(from) && hits.includes(to) === hits.includes(from)),
	);
	// Sorted so that symmetric cells are summed in the same order, and get the same rounding error.
	return grid.cells.map((_, cell) => permutations.map(permutation => permutation[cell] ?? cell).sort((a, b) => a - b));
}

/** The mean hit chance of some symmetric cells over all the samples, and its standard error. */
function meanChance(samples: readonly LayoutCounts[], symmetric: Cells): {chance: number; error: number} {
	const layouts = sumOf(samples.map(sample => sample.layouts));
	const counts = samples.map(({onCell}) => sumOf(symmetric.map(cell => onCell[cell] ?? 0)) / symmetric.length);
	const chance = Math.min(1, sumOf(counts) / layouts);
	const squares = samples.map((sample, index) => ((counts[index] ?? 0) - chance * sample.layouts) ** 2);
	return {chance, error: Math.sqrt((sumOf(squares) * samples.length) / (samples.length - 1)) / layouts};
}

/** Counts the layouts from one seeded sample. The count is 0 if even the largest sample finds none. */
export function* countLayouts(
	clues: Clues,
	placements: FreePlacements,
	seed: string,
	scale = 1,
): Coroutine<LayoutCounts> {
	const partials = yield* coverHits(clues, LIMITS.partials * scale, hit => `${seed} ${hit}`);
	const sample = yield* countCompletions(partials, {
		clues,
		placements,
		random: createRandom(seed),
		budget: LIMITS.layouts * scale,
	});
	if (sample.layouts > 0 || scale >= MAX_SCALE) return sample;
	return yield* countLayouts(clues, placements, seed, 2 * scale);
}

/** The chances from one small sample: quick on any board, and a few percentage points out. */
export function* roughChances(view: BattleboatsView): Coroutine<Chances> {
	const clues = cluesOf(view);
	const {grid, known} = clues;
	yield;
	const sample = yield* countLayouts(clues, new FreePlacements(clues), 'rough', ROUGH_SCALE);
	const chances = symmetricCellsOf(clues).map((alike, cell) =>
		known.has(cell) ? 0 : meanChance([sample], alike).chance,
	);
	return grid.map(cell => chances[grid.indexOf(cell)] || 0);
}

/** `hitChances` as a generator, which yields often so that the caller can handle keys. */
export function* workOutChances(view: BattleboatsView): Coroutine<Chances> {
	const clues = cluesOf(view);
	const {grid, known} = clues;
	yield;
	const placements = new FreePlacements(clues);
	yield;
	const symmetric = symmetricCellsOf(clues);
	const samples: LayoutCounts[] = [];
	for (;;) {
		// Changing this seed text would change the chances that players see.
		samples.push(yield* countLayouts(clues, placements, `census ${samples.length}`));
		if (samples.length < PRECISION.fewest) continue;
		if (samples.every(sample => sample.layouts === 0)) throw new RangeError('No layout fits this view.');
		const estimates: Array<{chance: number; error: number}> = [];
		for (const [cell, alike] of symmetric.entries()) {
			estimates.push(known.has(cell) ? {chance: 0, error: 0} : meanChance(samples, alike));
			if (cell % grid.size === 0) yield;
		}
		if (samples.length >= PRECISION.most || estimates.every(({error}) => error <= PRECISION.error)) {
			return grid.map(cell => estimates[grid.indexOf(cell)]?.chance ?? 0);
		}
	}
}

/**
 * The chance that a shot at each cell hits, over all layouts that fit the view; 0 for a cell already shot.
 * It is exact where the layouts are few, and sampled otherwise. The same view always gives the same answer.
 */
export function hitChances(view: BattleboatsView): Chances {
	return finish(workOutChances(view));
}
