import {formatPoint, type Point} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import {fitsBoard, isWithin, type Placement, placementsOn} from '../../boats/placement.js';
import {type BoardOptions, gridFor} from './board-options.js';
import {checkFleet} from './fleet.js';

export {cellsOf, covers, type Placement, segmentAt} from '../../boats/placement.js';

/** A placement. A one-cell boat looks the same both ways, so it is never vertical, or views could tell the two apart. */
export function placementAt({x, y}: Point, length: number, vertical: boolean): Placement {
	return {x, y, length, vertical: vertical && length > 1};
}

/** Whether two boats share a cell. Touching is not overlapping. */
export function overlap(a: Placement, b: Placement): boolean {
	return isWithin(a, b, 0);
}

/** Whether two boats conflict: they overlap, or they touch under the `apart` rule. */
export function clash(a: Placement, b: Placement, {apart}: BoardOptions): boolean {
	return isWithin(a, b, apart ? 1 : 0);
}

export function placementsOf(length: number, options: BoardOptions = {}): readonly Placement[] {
	return placementsOn(gridFor(options), length);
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
