import {berthsOf, readView} from '../support/enumerate.js';

/** How much more a placement counts for each hit that it lies on. */
const HIT_WEIGHT = 100;

/** Plain placement counting, the solver's rival: the unshot cell that the most placements of the boats afloat cover. */
export function countingShot(view) {
	const {size, shot, hits, closed, afloat} = readView(view);
	const counts = new Float64Array(size * size);
	const [isClosed, isHit] = [closed, hits].map(cells => {
		const flags = new Uint8Array(size * size);
		for (const cell of cells) flags[cell] = 1;
		return flags;
	});
	const hitsOn = cells => (hits.size === 0 ? 0 : cells.reduce((sum, cell) => sum + isHit[cell], 0));
	for (const length of afloat) {
		for (const {cells, zone} of berthsOf(length, view)) {
			if (cells.some(cell => isClosed[cell])) continue;
			const covered = hitsOn(cells);
			if (hitsOn(zone) > covered) continue;
			for (const cell of cells) counts[cell] += covered === 0 ? 1 : HIT_WEIGHT ** covered;
		}
	}
	for (const cell of shot) counts[cell] = -1;
	const best = counts.indexOf(Math.max(...counts));
	return {x: best % size, y: Math.floor(best / size)};
}
