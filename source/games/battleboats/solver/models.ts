// Rival accounts of where an opponent puts a boat.
import type {Grid} from '../../../engine/grid.js';
import {addTo, type Cells, type Footprint, footprintsOf} from './footprints.js';
import {Tally} from './tally.js';

export type Model = {
	/** In proportion to the chance of this footprint, among those of its length. */
	weightOf(footprint: Footprint): number;
	/** Takes one game: the opponent's boats, and the cells that were shot in search of them. */
	learn(boats: readonly Footprint[], shots: Cells): void;
};

const ends = (footprint: Footprint): [number, number] => [footprint[0] ?? 0, footprint.at(-1) ?? 0];

/** A number that tells a footprint from all others, whichever way its cells run. */
export function idOf(footprint: Footprint): number {
	const [first, last] = ends(footprint);
	return Math.min(first, last) * 256 + Math.max(first, last);
}

/** A footprint's distances from the nearest edge on each axis, the smaller first. */
function marginsOf(footprint: Footprint, {size}: Grid): [number, number] {
	const [first, last] = ends(footprint);
	const across = Math.min(first % size, size - 1 - (last % size));
	const down = Math.min(Math.floor(first / size), size - 1 - Math.floor(last / size));
	return across < down ? [across, down] : [down, across];
}

/** The opponent keeps choosing footprints with the same features. */
function repeating(grid: Grid, tally: Tally, featuresOf: (footprint: Footprint) => readonly number[]): Model {
	return {
		weightOf(footprint) {
			const features = featuresOf(footprint);
			const product = features.reduce((product, feature) => product * tally.ratio(feature), 1);
			// A boat's cells are not independent evidence, so together they count as two.
			return features.length > 2 ? product ** (2 / features.length) : product;
		},
		learn(boats) {
			tally.fade();
			for (const boat of boats) {
				const all = footprintsOf(boat.length, grid);
				for (const feature of featuresOf(boat)) tally.add(feature, 1, 0);
				for (const other of all) for (const feature of featuresOf(other)) tally.add(feature, 0, 1 / all.length);
			}
		},
	};
}

/** The opponent avoids the cells that have been shot most. */
function avoiding(grid: Grid, decay: number, strength: number): Model {
	let heat = new Float64Array(grid.cells.length);
	return {
		weightOf: footprint => Math.exp(-strength * footprint.reduce((sum, cell) => sum + (heat[cell] ?? 0), 0)),
		learn(_, shots) {
			heat = heat.map(share => share * decay);
			addTo(heat, shots, 1 - decay);
		},
	};
}

/** Every model, knowing nothing yet. Most come with both a short memory and a long one. */
export function newModels(grid: Grid): Model[] {
	const upToSymmetry = (footprint: Footprint): number[] => {
		const [near, far] = marginsOf(footprint, grid);
		return [(near * grid.size + far) * grid.size + footprint.length];
	};
	return [
		repeating(grid, new Tally(0.7, 0.005), footprint => [idOf(footprint)]),
		repeating(grid, new Tally(0.99, 0.1), footprint => [idOf(footprint)]),
		repeating(grid, new Tally(0.8, 0.5), footprint => footprint),
		repeating(grid, new Tally(0.98, 2), footprint => footprint),
		repeating(grid, new Tally(0.9, 1), footprint => [marginsOf(footprint, grid)[0]]),
		repeating(grid, new Tally(0.99, 1), upToSymmetry),
		avoiding(grid, 0.5, 0.7),
		avoiding(grid, 0.9, 2),
		avoiding(grid, 0.98, 3),
		avoiding(grid, 0.997, 8),
	];
}
