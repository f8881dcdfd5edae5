import {formatPoint, type Grid, type Point} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import {type BoardOptions, gridFor} from './board-options.js';
import {checkFleet} from './fleet.js';

/** Where a boat lies: it runs right from `x y`, or down if `vertical`. */
export type Placement = Point & {readonly length: number; readonly vertical: boolean};

/** A placement. A one-cell boat looks the same both ways, so it is never vertical, or views could tell the two apart. */
export function placementAt({x, y}: Point, length: number, vertical: boolean): Placement {
	return {x, y, length, vertical: vertical && length > 1};
}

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
function isWithin(a: Placement, b: Placement, moves: number): boolean {
	const aEnd = lastCell(a);
	const bEnd = lastCell(b);
	return a.x <= bEnd.x + moves && b.x <= aEnd.x + moves && a.y <= bEnd.y + moves && b.y <= aEnd.y + moves;
}

/** Whether two boats share a cell. Touching is not overlapping. */
export function overlap(a: Placement, b: Placement): boolean {
	return isWithin(a, b, 0);
}

/** Whether two boats conflict: they overlap, or they touch under the `apart` rule. */
export function clash(a: Placement, b: Placement, {apart}: BoardOptions): boolean {
	return isWithin(a, b, apart ? 1 : 0);
}

const fitsBoard = (boat: Placement, grid: Grid): boolean => grid.has(boat) && grid.has(lastCell(boat));

const knownPlacements = new Map<string, readonly Placement[]>();

/** Every way that a boat can lie on an empty board. The order is fixed, since seeds pick from it. */
export function placementsOf(length: number, options: BoardOptions = {}): readonly Placement[] {
	const grid = gridFor(options);
	const key = `${length} on ${grid.size}`;
	const known = knownPlacements.get(key);
	if (known) return known;
	const placements = (length === 1 ? [false] : [false, true])
		.flatMap(vertical => grid.cells.map(({x, y}) => ({x, y, length, vertical})))
		.filter(boat => fitsBoard(boat, grid));
	knownPlacements.set(key, placements);
	return placements;
}

/** A placement as players type it: `0 0 3 v`. */
export function formatPlacement(boat: Placement): string {
	return `${formatPoint(boat)} ${boat.length} ${boat.vertical ? 'v' : 'h'}`;
}

function nameBoat(boat: Placement): string {
	return `boat of length ${boat.length} at ${formatPoint(boat)}`;
}

/** Returns the boat, or a `Problem` if it leaves the board or clashes with another. */
export function checkPlacement(
	boat: Placement,
	others: readonly Placement[],
	options: BoardOptions = {},
): Placement | Problem {
	const grid = gridFor(options);
	if (!fitsBoard(boat, grid)) {
		return new Problem(`The ${nameBoat(boat)} runs off the board. Keep it within 0 to ${grid.size - 1}.`);
	}
	const under = others.find(other => overlap(boat, other));
	if (under) return new Problem(`The ${nameBoat(boat)} overlaps the ${nameBoat(under)}.`);
	const beside = others.find(other => clash(boat, other, options));
	if (!beside) return boat;
	return new Problem(`The ${nameBoat(boat)} touches the ${nameBoat(beside)}. Boats may not touch, even at a corner.`);
}

/** Returns the boats, or a `Problem` if the fleet or its layout is illegal. */
export function checkBoats(boats: readonly Placement[], options: BoardOptions = {}): readonly Placement[] | Problem {
	const fleet = checkFleet(boats.map(boat => boat.length));
	if (fleet instanceof Problem) return fleet;
	const checked = boats.map((boat, index) => checkPlacement(boat, boats.slice(0, index), options));
	return checked.find(boat => boat instanceof Problem) ?? boats;
}
