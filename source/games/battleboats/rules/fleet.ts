import {Problem} from '../../../engine/problem.js';

export const MAX_LENGTH = 6;
export const MAX_BOAT_COUNT = 10;
export const MAX_FLEET_CELLS = 20;

/** The boat lengths used when none are given. */
export const DEFAULT_FLEET: readonly number[] = Object.freeze([5, 4, 3, 3, 2]);

/** The cells that a fleet covers, which is also its best possible score. */
export function fleetCells(fleet: readonly number[]): number {
	return fleet.reduce((sum, length) => sum + length, 0);
}

/** Returns the lengths, or a `Problem` if they break a limit. */
export function checkFleet(fleet: readonly number[]): readonly number[] | Problem {
	if (!Array.isArray(fleet) || fleet.length === 0) return new Problem('A fleet needs at least one boat.');
	if (fleet.length > MAX_BOAT_COUNT) {
		return new Problem(`A fleet has at most ${MAX_BOAT_COUNT} boats, not ${fleet.length}.`);
	}
	for (const length of fleet) {
		if (!Number.isInteger(length) || length < 1 || length > MAX_LENGTH) {
			return new Problem(`A boat's length is 1 to ${MAX_LENGTH}, not ${length}.`);
		}
	}
	const cells = fleetCells(fleet);
	return cells > MAX_FLEET_CELLS
		? new Problem(`A fleet covers at most ${MAX_FLEET_CELLS} cells, not ${cells}.`)
		: fleet;
}

/** The fleet without one boat for each of the given lengths. */
export function withoutLengths(fleet: readonly number[], lengths: readonly number[]): number[] {
	const rest = [...fleet];
	for (const length of lengths) {
		if (rest.includes(length)) rest.splice(rest.indexOf(length), 1);
	}
	return rest;
}
