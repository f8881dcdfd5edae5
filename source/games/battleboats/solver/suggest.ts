import {CELLS, cellAt, cellIndex, type Point, SIZE} from '../../../engine/grid.js';
import {finish} from '../../../engine/work.js';
import type {BattleboatsView} from '../view.js';
import {addTo, type Berth, type Clues, cluesOf, holds} from './clues.js';
import {explainHits, roomFor} from './drafts.js';

/** The weights that docs/solver.md explains. They were tuned on other layouts than the benchmark's. */
const TUNING = {shortBoats: 0.65, thinWater: 0.35, lattice: 1.4, unhitBoats: 1.6, latticeBesideHit: 0.045};

/** The most ways of explaining the hits that are weighed. */
const LIMIT = 400;

/** A number for each cell, by `cellIndex`. */
type Scores = Float64Array;

/** Spreads each length's weight evenly over its clear berths, and so onto their cells. */
function spread({afloat, clear}: Clues, weightOf: (length: number) => number, bias?: (berth: Berth) => number): Scores {
	const scores = new Float64Array(CELLS.length);
	for (const length of new Set(afloat)) {
		const berths = clear[length] ?? [];
		const share = weightOf(length) / berths.length;
		for (const berth of berths) addTo(scores, berth.cells, share * (bias?.(berth) ?? 1));
	}
	return scores;
}

/** Every nth diagonal meets every boat of length n. Gives the one with the fewest cells left for the shortest boat. */
function bestLattice(clues: Clues): number[] {
	const step = Math.min(...clues.afloat);
	const reach = spread(clues, length => Number(length === step));
	const lattices: number[][] = Array.from({length: 2 * step}, () => []);
	for (const [cell, {x, y}] of CELLS.entries()) {
		if (!reach[cell]) continue;
		lattices[(x + y) % step]?.push(cell);
		lattices[step + ((x - y + SIZE) % step)]?.push(cell);
	}
	return lattices.reduce((best, lattice) => (lattice.length < best.length ? lattice : best));
}

/** With no damaged boat: counts berths, leaning towards shots that the end of the search would need anyway. */
function hunt(clues: Clues): Scores {
	const countOf = (length: number): number => clues.afloat.filter(other => other === length).length;
	const density = spread(clues, countOf);
	const densest = Math.max(...density);
	const thinness = density.map(value => Math.exp((-TUNING.thinWater * value) / densest));
	const scores = spread(
		clues,
		length => countOf(length) / length ** TUNING.shortBoats,
		({cells}) => cells.reduce((sum, cell) => sum + (thinness[cell] ?? 0), 0) / cells.length,
	);
	const bonus = 1 + TUNING.lattice / Math.min(...clues.afloat) ** 2;
	for (const cell of bestLattice(clues)) scores[cell] = (scores[cell] ?? 0) * bonus;
	return scores;
}

/** With a damaged boat: weighs every way that boats could lie on the hits, touching ones included. */
function finishOff(clues: Clues): Scores {
	const drafts = finish(explainHits(clues, LIMIT));
	const weights = drafts.map(draft => draft.weight * roomFor(clues, draft.left));
	const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
	const nearHits = [...new Set(clues.struck.flat().flatMap(berth => berth.cells))];
	const onHits = new Float64Array(CELLS.length);
	const unhit = new Float64Array(SIZE);
	for (const [index, {taken, left}] of drafts.entries()) {
		const chance = (weights[index] ?? 0) / total;
		addTo(
			onHits,
			nearHits.filter(cell => holds(taken, cell)),
			chance,
		);
		addTo(unhit, left, chance);
	}
	const scores = spread(clues, length => TUNING.unhitBoats * (unhit[length] ?? 0));
	addTo(scores, bestLattice(clues), TUNING.latticeBesideHit);
	// Only a very tight position leaves the sample empty. The cells beside the hits are then the best guess.
	if (weights.every(weight => weight === 0)) addTo(scores, nearHits, 1);
	return scores.map((score, cell) => score + (onHits[cell] ?? 0));
}

/**
 * A cell to shoot next, chosen to sink the fleet in few turns. It is never one already shot, and is the same for the
 * same view. Throws a `RangeError` if no boat is afloat.
 */
export function suggestShot(view: BattleboatsView): Point {
	const clues = cluesOf(view);
	const unshot = CELLS.map(cellIndex).filter(cell => !clues.shot.has(cell));
	if (clues.afloat.length === 0 || unshot.length === 0) throw new RangeError('There is nothing left to shoot at.');
	const scores = clues.hits.length > 0 ? finishOff(clues) : hunt(clues);
	// The margin keeps rounding from breaking ties, which go to the first cell.
	return cellAt(unshot.reduce((best, cell) => ((scores[cell] ?? 0) > (scores[best] ?? 0) + 1e-9 ? cell : best)));
}
