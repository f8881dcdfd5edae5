import {formatPoint, type Grid, type Point} from '../../engine/grid.js';
import {Problem} from '../../engine/problem.js';
import {pick, type Random} from '../../engine/random.js';
import {checkFleet} from './fleet.js';
import {gridFor, type Waters} from './waters.js';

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

/** Whether two boats share a cell. Touching is not overlapping. */
export function overlap(a: Placement, b: Placement): boolean {
	const [aEnd, bEnd] = [lastCell(a), lastCell(b)];
	return a.x <= bEnd.x && b.x <= aEnd.x && a.y <= bEnd.y && b.y <= aEnd.y;
}

function fitsBoard(boat: Placement, grid: Grid): boolean {
	return grid.has(boat) && grid.has(lastCell(boat));
}

const knownPlacements = new Map<string, readonly Placement[]>();

/** Every way that a boat can lie on an empty board. The order is fixed, since seeds pick from it. */
export function placementsOf(length: number, waters: Waters = {}): readonly Placement[] {
	const grid = gridFor(waters);
	const key = `${length} on ${grid.size}`;
	const known = knownPlacements.get(key);
	if (known) return known;
	const placements = (length === 1 ? [false] : [false, true])
		.flatMap(vertical => grid.cells.map(({x, y}) => ({x, y, length, vertical})))
		.filter(boat => fitsBoard(boat, grid));
	knownPlacements.set(key, placements);
	return placements;
}

/** Places the fleet, after any boats already `placed`, with every legal layout equally likely. */
export function scatter(
	fleet: readonly number[],
	random: Random,
	waters: Waters = {},
	placed: readonly Placement[] = [],
): Placement[] {
	const choices = fleet.map(length => placementsOf(length, waters));
	if (choices.some(placements => placements.length === 0)) {
		throw new RangeError(
			`A boat of length ${Math.max(...fleet)} is too long for a board of size ${gridFor(waters).size}.`,
		);
	}
	// Retrying only the boat that collides would favour some layouts, so the whole fleet is drawn again.
	// On 10×10 the most crowded fleet fits about one time in six. The bound is for tiny boards and broken sources.
	for (let attempt = 0; attempt < 10_000; attempt++) {
		const boats = [...placed, ...choices.map(placements => ({...pick(placements, random)}))];
		if (boats.every((boat, index) => !boats.slice(0, index).some(other => overlap(boat, other)))) return boats;
	}
	throw new RangeError(
		'The boats keep colliding. Check that the board has room for them, and that the random source gives varied numbers.',
	);
}

/** A placement as players type it: `0 0 3 v`. */
export function formatPlacement(boat: Placement): string {
	return `${formatPoint(boat)} ${boat.length} ${boat.vertical ? 'v' : 'h'}`;
}

function nameBoat(boat: Placement): string {
	return `boat of length ${boat.length} at ${formatPoint(boat)}`;
}

/** The boat, if it is on the board and clear of the others. */
export function checkBerth(boat: Placement, others: readonly Placement[], waters: Waters = {}): Placement | Problem {
	const grid = gridFor(waters);
	if (!fitsBoard(boat, grid)) {
		return new Problem(`The ${nameBoat(boat)} runs off the board. Keep it within 0 to ${grid.size - 1}.`);
	}
	const other = others.find(placed => overlap(boat, placed));
	return other ? new Problem(`The ${nameBoat(boat)} overlaps the ${nameBoat(other)}.`) : boat;
}

/** The boats, if they make a legal fleet in a legal layout. */
export function checkBoats(boats: readonly Placement[], waters: Waters = {}): readonly Placement[] | Problem {
	const fleet = checkFleet(boats.map(boat => boat.length));
	if (fleet instanceof Problem) return fleet;
	const berths = boats.map((boat, index) => checkBerth(boat, boats.slice(0, index), waters));
	return berths.find(berth => berth instanceof Problem) ?? boats;
}
