import {AXIS, mapGrid, type Point} from '../../engine/grid.js';
import {type Placement, segmentAt} from './placement.js';

/** A cell with nothing to draw. */
export const WATER = '   ';

/** A cell that has not been shot. */
export const FOG = '~~~';

/** A hit on a boat whose hull is not shown. */
export const HIT = ' X ';

/** The handout's three characters for the boat's segment on this cell, or water if it has none there. */
export function hullArt(boat: Placement, cell: Point, isHit: boolean): string {
	const segment = segmentAt(boat, cell);
	if (segment === undefined) return WATER;
	const mark = isHit ? 'X' : 'O';
	if (boat.length === 1) return `<${mark}>`;
	if (segment === 0) return boat.vertical ? `/${mark}\\` : `<${mark}=`;
	if (segment === boat.length - 1) return boat.vertical ? `\\${mark}/` : `=${mark}>`;
	return boat.vertical ? `|${mark}|` : `=${mark}=`;
}

/** The handout's board: 11 lines of 32 characters, with no final newline. */
export function boardArt(cellArt: (cell: Point) => string): string {
	const heading = `  ${AXIS.map(x => ` ${x} `).join('')}`;
	return [heading, ...mapGrid(cellArt).map((row, y) => `${y} ${row.join('')}`)].join('\n');
}
