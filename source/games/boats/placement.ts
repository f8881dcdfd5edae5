// The geometry of straight boats on a grid, for any game that has them.
import type {Grid, Point} from '../../engine/grid.js';

/** Where a boat lies: it runs right from `x y`, or down if `vertical`. */
export type Placement = Point & {readonly length: number; readonly vertical: boolean};

/** The boat's cells, from its start. */
export function cellsOf({x, y, length, vertical}: Placement): Point[] {
	return Array.from({length}, (_, step) => (vertical ? {x, y: y + step} : {x: x + step, y}));
}

/** Which of the boat's segments lies on the cell, counting from 0; undefined if none does. */
export function segmentAt(boat: Placement, {x, y}: Point): number | undefined {
	const [along, across] = boat.vertical ? [y - boat.y, x - boat.x] : [x - boat.x, y - boat.y];
	return across === 0 && Number.isInteger(along) && along >= 0 && along < boat.length ? along : undefined;
}

/** Whether the boat lies on the cell. */
export function covers(boat: Placement, cell: Point): boolean {
	return segmentAt(boat, cell) !== undefined;
}

function lastCell({x, y, length, vertical}: Placement): Point {
	return vertical ? {x, y: y + length - 1} : {x: x + length - 1, y};
}

/** Whether the boats come within this many king's moves of each other. */
export function isWithin(a: Placement, b: Placement, moves: number): boolean {
	const aEnd = lastCell(a);
	const bEnd = lastCell(b);
	return a.x <= bEnd.x + moves && b.x <= aEnd.x + moves && a.y <= bEnd.y + moves && b.y <= aEnd.y + moves;
}

export const fitsBoard = (boat: Placement, grid: Grid): boolean => grid.has(boat) && grid.has(lastCell(boat));

const knownPlacements = new Map<string, readonly Placement[]>();

/** Every way that a boat can lie on an empty board. The order is fixed, since seeds pick from it. */
export function placementsOn(grid: Grid, length: number): readonly Placement[] {
	const key = `${length} on ${grid.size}`;
	const known = knownPlacements.get(key);
	if (known) return known;
	const placements = (length === 1 ? [false] : [false, true])
		.flatMap(vertical => grid.cells.map(({x, y}) => ({x, y, length, vertical})))
		.filter(boat => fitsBoard(boat, grid));
	knownPlacements.set(key, placements);
	return placements;
}
