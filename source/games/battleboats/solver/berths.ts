import {kingMoves} from '../../../engine/grid.js';
import {type BoardOptions, gridFor} from '../rules/board-options.js';
import {cellsOf, placementsOf} from '../rules/placement.js';

/** Some cells, each by its index on the grid. */
export type Cells = readonly number[];

/** One way for a boat to lie: the cells that it would cover. */
export type Berth = Cells;

const knownBerths = new Map<string, readonly Berth[]>();

/** Every berth for a boat of this length on an empty board. */
export function berthsOf(length: number, waters: BoardOptions): readonly Berth[] {
	const grid = gridFor(waters);
	const key = `${length} on ${grid.size}`;
	const berths = knownBerths.get(key) ?? placementsOf(length, waters).map(boat => cellsOf(boat).map(grid.indexOf));
	knownBerths.set(key, berths);
	return berths;
}

/** For each cell, the cells that a boat on it denies to every other boat. */
export type Reach = readonly Cells[];

const knownReaches = new Map<string, Reach>();

/** A boat denies its own cells, and where boats keep apart, those around them. */
export function reachOf(waters: BoardOptions): Reach {
	const {size, cells, indexOf} = gridFor(waters);
	const moves = waters.apart ? 1 : 0;
	const key = `${moves} on ${size}`;
	const reach =
		knownReaches.get(key) ?? cells.map(cell => cells.filter(other => kingMoves(cell, other) <= moves).map(indexOf));
	knownReaches.set(key, reach);
	return reach;
}

/** Adds the amount to the count at each of these indexes. */
export function addTo(counts: Float64Array, indexes: readonly number[], amount: number): void {
	for (const index of indexes) counts[index] = (counts[index] ?? 0) + amount;
}

/** The berths that the next boat may choose from, each known by its place in the list, and indexed by cell. */
export class BerthIndex {
	/** For each cell, the places of the berths that a boat on it blocks. */
	private readonly placesOn: number[][] = [];
	/** For each place, the last search that found it blocked. Numbering the searches saves clearing this list. */
	private readonly blockedIn: Int32Array;
	private readonly found: Int32Array;
	private search = 0;

	constructor(
		readonly berths: readonly Berth[],
		reach: Reach,
	) {
		this.blockedIn = new Int32Array(berths.length);
		this.found = new Int32Array(berths.length);
		for (const [place, berth] of berths.entries()) {
			for (const cell of berth.flatMap(own => reach[own] ?? [])) {
				this.placesOn[cell] ??= [];
				this.placesOn[cell].push(place);
			}
		}
	}

	/** How many berths the taken cells leave free. */
	countFree(taken: Cells): number {
		return this.berths.length - this.markBlocked(taken);
	}

	/** The places of the berths that the taken cells leave free, in order. The next call writes over the list. */
	freePlaces(taken: Cells): Int32Array {
		this.markBlocked(taken);
		const {blockedIn, search, found} = this;
		let count = 0;
		for (let place = 0; place < blockedIn.length; place++) {
			if (blockedIn[place] !== search) found[count++] = place;
		}
		return found.subarray(0, count);
	}

	/** Starts a search: marks the berths that a taken cell blocks, and gives their number. */
	private markBlocked(taken: Cells): number {
		this.search++;
		const {placesOn, blockedIn, search} = this;
		let blocked = 0;
		for (const cell of taken) {
			const places = placesOn[cell];
			if (!places) continue;
			for (const place of places) {
				if (blockedIn[place] !== search) blocked++;
				blockedIn[place] = search;
			}
		}
		return blocked;
	}
}
