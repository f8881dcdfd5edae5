import {finish} from '../../../engine/coroutine.js';
import type {Point} from '../../../engine/grid.js';
import {MAX_LENGTH} from '../rules/fleet.js';
import {type BattleboatsView, withMisses} from '../rules/view.js';
import {type Clues, cluesOf, countPlacements, withPrior} from './clues.js';
import {addTo, type Cells, type Footprint, type Prior} from './footprints.js';
import {coverHits} from './hits.js';

/**
 * The likeliest cell is not always the best shot: a miss costs little if the search needed that shot later anyway.
 * So hunting favours `shortBoats`, since long ones are found along the way; placements of `lowDensity`, which other
 * shots are unlikely to find; and the `diagonals` that cross every boat. With a damaged boat, the last two weights are
 * added to the chance of hitting it again. They were tuned on 10×10 games with the default fleet, on other layouts than
 * the benchmark's. Salvos use them untuned.
 */
const TUNING = {shortBoats: 0.65, lowDensity: 0.35, diagonals: 1.4, unhitBoats: 1.6, diagonalsWhileTargeting: 0.045};

/** Under the `apart` rule a sunk boat rules out its neighbouring cells, so short boats get no extra weight. */
const APART_TUNING = {...TUNING, shortBoats: 0, lowDensity: 0.8, diagonals: 2};

/** The most partial layouts to keep when covering the hits. */
const LIMIT = 400;

/** Scores this close are tied, so that rounding does not choose between cells. */
const TIE = 1e-9;

/** A number for each cell, by its index on the grid. */
type Scores = Float64Array;

/** Divides each length's weight among its free footprints and sums it per cell. `bias` scales a footprint's share. */
function spread(clues: Clues, weightOf: (length: number) => number, bias?: (footprint: Footprint) => number): Scores {
	const scores = new Float64Array(clues.grid.cells.length);
	for (const length of new Set(clues.afloat)) {
		const footprints = clues.unshotFootprints[length] ?? [];
		const share = weightOf(length) / countPlacements(clues, [length]);
		const weights = clues.weights?.[length]?.each;
		let index = 0;
		for (const footprint of footprints)
			addTo(scores, footprint, share * (bias?.(footprint) ?? 1) * (weights?.[index++] ?? 1));
	}
	return scores;
}

/** Every nth diagonal crosses every boat of length n. Picks the smallest such set for the shortest boat. */
function bestDiagonals(clues: Clues): Cells {
	const {grid} = clues;
	const shortest = Math.min(...clues.afloat);
	const coverage = spread(clues, length => (length === shortest ? 1 : 0));
	const rising: number[][] = Array.from({length: shortest}, () => []);
	const falling: number[][] = Array.from({length: shortest}, () => []);
	for (const [cell, {x, y}] of grid.cells.entries()) {
		if (coverage[cell] === 0) continue;
		rising[(x + y) % shortest]?.push(cell);
		falling[(x - y + grid.size) % shortest]?.push(cell);
	}
	return [...rising, ...falling].reduce((best, diagonals) => (diagonals.length < best.length ? diagonals : best));
}

/** Hunt mode, with no damaged boat: scores cells by placement density, favouring shots needed later anyway. */
function huntScores(clues: Clues): Scores {
	const tuning = clues.apart ? APART_TUNING : TUNING;
	const boatsOf = (length: number): number => clues.afloat.filter(other => other === length).length;
	const density = spread(clues, boatsOf);
	const densest = Math.max(...density);
	const sparseness = density.map(value => Math.exp((-tuning.lowDensity * value) / densest));

	const favourShort = (length: number): number => boatsOf(length) / length ** tuning.shortBoats;
	const favourSparse = (footprint: Footprint): number =>
		footprint.reduce((sum, cell) => sum + (sparseness[cell] ?? 0), 0) / footprint.length;
	const scores = spread(clues, favourShort, favourSparse);

	const diagonalBonus = 1 + tuning.diagonals / Math.min(...clues.afloat) ** 2;
	for (const cell of bestDiagonals(clues)) scores[cell] = (scores[cell] ?? 0) * diagonalBonus;
	return scores;
}

/** Averages over the partial layouts that cover the hits. */
type Forecast = {
	/** The chance that a damaged boat lies on each cell. */
	readonly damaged: Scores;
	/** By length, the expected number of boats that have not been hit. */
	readonly unhitBoats: Float64Array;
};

/** Returns undefined if the sample finds no layout that covers the hits. */
function forecastOf(clues: Clues): Forecast | undefined {
	const partials = finish(coverHits(clues, LIMIT, () => 'solver'));
	const layouts = partials.map(partial => partial.weight * countPlacements(clues, partial.left));
	const total = layouts.reduce((sum, count) => sum + count, 0);
	if (total === 0) return undefined;
	const damaged = new Float64Array(clues.grid.cells.length);
	const unhitBoats = new Float64Array(MAX_LENGTH + 1);
	for (const [index, {taken, left}] of partials.entries()) {
		const chance = (layouts[index] ?? 0) / total;
		addTo(damaged, taken, chance);
		addTo(unhitBoats, left, chance);
	}
	return {damaged, unhitBoats};
}

/** The fallback for an empty sample: every cell that could belong to a damaged boat gets the same score. */
function fallbackForecast({grid, onHits}: Clues): Forecast {
	const damaged = new Float64Array(grid.cells.length);
	for (const cell of onHits.flat(2)) damaged[cell] = 1;
	return {damaged, unhitBoats: new Float64Array(MAX_LENGTH + 1)};
}

/** Target mode, with a damaged boat: the chance of hitting it again, plus a bonus for finding other boats. */
function targetScores(clues: Clues, {damaged, unhitBoats}: Forecast): Scores {
	const search = spread(clues, length => TUNING.unhitBoats * (unhitBoats[length] ?? 0));
	addTo(search, bestDiagonals(clues), TUNING.diagonalsWhileTargeting);
	return search.map((score, cell) => score + (damaged[cell] ?? 0));
}

/** How good a shot each cell is. The hint takes the best, and the review measures a shot against it. */
export function scoresOf(clues: Clues): Scores {
	return clues.hits.length > 0 ? targetScores(clues, forecastOf(clues) ?? fallbackForecast(clues)) : huntScores(clues);
}

/** The cell with the highest score. A tie goes to the first. */
export function bestOf(cells: Cells, scores: Scores): number {
	return cells.reduce((best, cell) => ((scores[cell] ?? 0) > (scores[best] ?? 0) + TIE ? cell : best));
}

/**
 * A cell to shoot next, chosen to sink the fleet in few turns. It is never one already shot, and is the same for the
 * same view. Throws a `RangeError` if no boat is afloat.
 */
export function suggestShot(view: BattleboatsView): Point {
	const clues = cluesOf(view);
	const {grid, afloat, targets} = clues;
	if (afloat.length === 0 || targets.length === 0) throw new RangeError('There is nothing left to shoot at.');
	return grid.at(bestOf(targets, scoresOf(clues)));
}

/**
 * The next `count` cells for a salvo, beside those already `aimed`; fewer if fewer are left, and none with no boat
 * afloat. Each is the best shot if all those before it miss, so they spread out.
 */
export function suggestSalvo(view: BattleboatsView, count: number, aimed: readonly Point[] = []): Point[] {
	return weightedSalvo(withMisses(view, aimed), count);
}

/** `suggestSalvo`, with each layout as likely as the prior says. */
export function weightedSalvo(view: BattleboatsView, count: number, prior?: Prior): Point[] {
	const salvo: Point[] = [];
	while (salvo.length < count) {
		const uniform = cluesOf(withMisses(view, salvo));
		const clues = prior ? withPrior(uniform, prior) : uniform;
		if (clues.afloat.length === 0 || clues.targets.length === 0) break;
		// No forecast means that the earlier shots cannot all miss, so the rest of the salvo can hunt for other boats.
		const forecast = clues.hits.length > 0 ? forecastOf(clues) : undefined;
		salvo.push(clues.grid.at(bestOf(clues.targets, forecast ? targetScores(clues, forecast) : huntScores(clues))));
	}
	return salvo;
}
