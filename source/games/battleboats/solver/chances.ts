import {createRandom} from '../../../engine/random.js';
import {finish, type Work} from '../../../engine/work.js';
import type {BattleboatsView} from '../rules/view.js';
import {ClearWater} from './berth-set.js';
import type {Cells} from './berths.js';
import {type Census, takeCensus} from './census.js';
import {type Clues, cluesOf} from './clues.js';
import {explainHits} from './hits.js';
import {SYMMETRIES, turnBack} from './symmetry.js';

/** The chance that a shot at each cell hits, indexed `[y][x]`. */
export type Chances = number[][];

/** The most ways of explaining the hits that one census keeps, and about how many layouts it looks at. */
const EFFORT = {drafts: 5000, layouts: 20_000};

/** A position can be so tight that a census finds no layout. Its effort is then doubled, up to this many times over. */
const MOST_STRAIN = 32;

/** Censuses are repeated until no cell's standard error is above this, within these bounds on their number. */
const PRECISION = {error: 0.002, fewest: 5, most: 60};

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** For each cell, the cells that it maps to when the board is turned or mirrored in a way that changes no clue. */
function twinsOf({grid, known, hits}: Clues): Cells[] {
	const turns = SYMMETRIES.map(symmetry => grid.cells.map(cell => grid.indexOf(turnBack(cell, symmetry, grid)))).filter(
		turn => turn.every((to, from) => known.has(to) === known.has(from) && hits.includes(to) === hits.includes(from)),
	);
	// Twins are added up in one order, so that rounding cannot tell them apart.
	return grid.cells.map((_, cell) => turns.map(turn => turn[cell] ?? cell).sort((a, b) => a - b));
}

/** The chance on a set of twins, over all the censuses, and its standard error, from how far they disagree. */
function estimate(censuses: readonly Census[], twins: Cells): {chance: number; error: number} {
	const layouts = sumOf(censuses.map(census => census.layouts));
	const counts = censuses.map(({onCell}) => sumOf(twins.map(cell => onCell[cell] ?? 0)) / twins.length);
	const chance = Math.min(1, sumOf(counts) / layouts);
	const squares = censuses.map((census, index) => ((counts[index] ?? 0) - chance * census.layouts) ** 2);
	return {chance, error: Math.sqrt((sumOf(squares) * censuses.length) / (censuses.length - 1)) / layouts};
}

/** Counts the layouts once, with a sample that the seed decides. It has none if even the greatest effort finds none. */
export function* countLayouts(clues: Clues, water: ClearWater, seed: string, strain = 1): Work<Census> {
	const drafts = yield* explainHits(clues, EFFORT.drafts * strain, hit => `${seed} ${hit}`);
	const census = yield* takeCensus(drafts, {clues, water, random: createRandom(seed), budget: EFFORT.layouts * strain});
	if (census.layouts > 0 || strain >= MOST_STRAIN) return census;
	return yield* countLayouts(clues, water, seed, 2 * strain);
}

/** `hitChances`, in slices. */
export function* workOutChances(view: BattleboatsView): Work<Chances> {
	const clues = cluesOf(view);
	const {grid, known} = clues;
	yield;
	const water = new ClearWater(clues);
	yield;
	const twins = twinsOf(clues);
	const censuses: Census[] = [];
	for (;;) {
		censuses.push(yield* countLayouts(clues, water, `census ${censuses.length}`));
		if (censuses.length < PRECISION.fewest) continue;
		if (censuses.every(census => census.layouts === 0)) throw new RangeError('No layout fits this view.');
		const estimates: Array<{chance: number; error: number}> = [];
		for (const [cell, alike] of twins.entries()) {
			estimates.push(known.has(cell) ? {chance: 0, error: 0} : estimate(censuses, alike));
			if (cell % grid.size === 0) yield;
		}
		if (censuses.length >= PRECISION.most || estimates.every(({error}) => error <= PRECISION.error)) {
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
