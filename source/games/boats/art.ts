import type {Grid, Point} from '../../engine/grid.js';
import {cellsOf, type Placement, segmentAt} from './placement.js';

/** A cell with nothing to draw. */
export const WATER = '   ';

/** A cell that has not been shot, but must be water since boats keep apart. */
export const CLEAR = ' - ';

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

/** A horizontal boat in the handout's ASCII art. */
export function hullOf(length: number, isSunk: boolean): string {
	const boat = {x: 0, y: 0, length, vertical: false};
	return cellsOf(boat)
		.map(cell => hullArt(boat, cell, isSunk))
		.join('');
}

/** The handout's board: a heading and a line for each row, all of one width, with no final newline. */
export function boardArt(grid: Grid, cellArt: (cell: Point) => string): string {
	const labelWidth = String(grid.size - 1).length;
	const line = (label: string, cells: readonly string[]): string => `${label.padStart(labelWidth)} ${cells.join('')}`;
	const columns = grid.axis.map(x => `${x} `.padStart(WATER.length));
	const rows = grid.map(cellArt).map((cells, y) => line(String(y), cells));
	return [line('', columns), ...rows].join('\n');
}
