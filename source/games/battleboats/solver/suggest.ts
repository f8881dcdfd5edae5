import type {Point} from '../../../engine/grid.js';
import {finish} from '../../../engine/work.js';
import {MAX_LENGTH} from '../rules/fleet.js';
import {type BattleboatsView, withMisses} from '../rules/view.js';
import {addTo, type Berth, type Cells} from './berths.js';
import {type Clues, cluesOf, roomFor} from './clues.js';
import {explainHits} from './hits.js';

/** The weights that docs/solver.md explains. They were tuned on other layouts than the benchmark's. */
const TUNING = {shortBoats: 0.65, thinWater: 0.35, lattice: 1.4, unhitBoats: 1.6, latticeBesideHit: 0.045};

/** Where boats keep apart, a wreck clears the water around it, so the search leans less towards short boats. */
const APART_TUNING = {...TUNING, shortBoats: 0, thinWater: 0.8, lattice: 2};

/** The most ways of explaining the hits that are weighed. */
const LIMIT = 400;

/** Scores this close are tied, so that rounding does not choose between cells. */
const TIE = 1e-9;

/** A number for each cell, by its index on the grid. */
type Scores = Float64Array;

/** Spreads each length's weight evenly over its clear berths, and so onto their cells. `bias` scales a berth's share. */
function spread(clues: Clues, weightOf: (length: number) => number, bias?: (berth: Berth) => number): Scores {
	const scores = new Float64Array(clues.grid.cells.length);
	for (const length of new Set(clues.afloat)) {
		const berths = clues.clear[length] ?? [];
		const share = weightOf(length) / berths.length;
		for (const berth of berths) addTo(scores, berth, share * (bias?.(berth) ?? 1));
	}
	return scores;
}

/** Every nth diagonal meets every boat of length n. Gives the one with the fewest cells left for the shortest boat. */
function bestLattice(clues: Clues): Cells {
	const {grid} = clues;
	const shortest = Math.min(...clues.afloat);
	const reach = spread(clues, length => (length === shortest ? 1 : 0));
	const rising: number[][] = Array.from({length: shortest}, () => []);
	const falling: number[][] = Array.from({length: shortest}, () => []);
	for (const [cell, {x, y}] of grid.cells.entries()) {
		if (reach[cell] === 0) continue;
		rising[(x + y) % shortest]?.push(cell);
		falling[(x - y + grid.size) % shortest]?.push(cell);
	}
	return [...rising, ...falling].reduce((best, lattice) => (lattice.length < best.length ? lattice : best));
}

/** With no damaged boat: counts berths, leaning towards shots that the end of the search would need anyway. */
function hunt(clues: Clues): Scores {
	const tuning = clues.apart ? APART_TUNING : TUNING;
	const boatsOf = (length: number): number => clues.afloat.filter(other => other === length).length;
	const density = spread(clues, boatsOf);
	const densest = Math.max(...density);
	const thinness = density.map(value => Math.exp((-tuning.thinWater * value) / densest));

	const favourShort = (length: number): number => boatsOf(length) / length ** tuning.shortBoats;
	const favourThin = (berth: Berth): number =>
		berth.reduce((sum, cell) => sum + (thinness[cell] ?? 0), 0) / berth.length;
	const scores = spread(clues, favourShort, favourThin);

	const latticeBonus = 1 + tuning.lattice / Math.min(...clues.afloat) ** 2;
	for (const cell of bestLattice(clues)) scores[cell] = (scores[cell] ?? 0) * latticeBonus;
	return scores;
}

/** What the ways of explaining the hits come to, on average. */
type Outlook = {
	/** The chance that a damaged boat lies on each cell. */
	readonly damaged: Scores;
	/** By length, how many boats to expect that have not been hit. */
	readonly unhitBoats: Float64Array;
};

/** Weighs every way that boats could lie on the hits, touching ones included. Undefined if the sample finds none. */
function outlookOf(clues: Clues): Outlook | undefined {
	const drafts = finish(explainHits(clues, LIMIT, () => 'solver'));
	const layouts = drafts.map(draft => draft.weight * roomFor(clues, draft.left));
	const total = layouts.reduce((sum, count) => sum + count, 0);
	if (total === 0) return undefined;
	const damaged = new Float64Array(clues.grid.cells.length);
	const unhitBoats = new Float64Array(MAX_LENGTH + 1);
	for (const [index, {taken, left}] of drafts.entries()) {
		const chance = (layouts[index] ?? 0) / total;
		addTo(damaged, taken, chance);
		addTo(unhitBoats, left, chance);
	}
	return {damaged, unhitBoats};
}

/** For a position so tight that the sample is empty: any cell that could carry on a hit is as good as another. */
function roughOutlook({grid, struck}: Clues): Outlook {
	const damaged = new Float64Array(grid.cells.length);
	for (const cell of struck.flat(2)) damaged[cell] = 1;
	return {damaged, unhitBoats: new Float64Array(MAX_LENGTH + 1)};
}

/** With a damaged boat: the chance of hitting it again, and a little for what the shot adds to the search. */
function finishOff(clues: Clues, {damaged, unhitBoats}: Outlook): Scores {
	const search = spread(clues, length => TUNING.unhitBoats * (unhitBoats[length] ?? 0));
	addTo(search, bestLattice(clues), TUNING.latticeBesideHit);
	return search.map((score, cell) => score + (damaged[cell] ?? 0));
}

/** How good a shot each cell is. The hint takes the best, and the review measures a shot against it. */
export function scoresOf(clues: Clues): Scores {
	return clues.hits.length > 0 ? finishOff(clues, outlookOf(clues) ?? roughOutlook(clues)) : hunt(clues);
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
	const salvo: Point[] = [];
	while (salvo.length < count) {
		const clues = cluesOf(withMisses(view, [...aimed, ...salvo]));
		if (clues.afloat.length === 0 || clues.targets.length === 0) break;
		// Once the shots so far cannot all miss, a damaged boat is sure to be hit again, and the rest may search.
		const outlook = clues.hits.length > 0 ? outlookOf(clues) : undefined;
		salvo.push(clues.grid.at(bestOf(clues.targets, outlook ? finishOff(clues, outlook) : hunt(clues))));
	}
	return salvo;
}
