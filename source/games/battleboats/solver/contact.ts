import type {Grid} from '../../../engine/grid.js';
import type {Cells, Footprint} from './footprints.js';

/** How a boat meets others, from the loosest to the closest. */
export const CONTACT = {none: 0, corner: 1, side: 2, overlap: 3} as const;

/** Gives the closest `CONTACT` of any footprint with these cells. */
export function contactWith(cells: Cells, {size, at}: Grid): (footprint: Footprint) => number {
	const contacts = new Uint8Array(size * size);
	for (const {x, y} of cells.map(at)) {
		for (let row = Math.max(0, y - 1); row <= Math.min(size - 1, y + 1); row++) {
			for (let column = Math.max(0, x - 1); column <= Math.min(size - 1, x + 1); column++) {
				const contact = CONTACT.overlap - Math.abs(column - x) - Math.abs(row - y);
				contacts[row * size + column] = Math.max(contacts[row * size + column] ?? 0, contact);
			}
		}
	}
	return footprint => footprint.reduce((closest, cell) => Math.max(closest, contacts[cell] ?? 0), 0);
}
