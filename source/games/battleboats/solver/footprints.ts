import {kingMoves} from '../../../engine/grid.js';
import {type BoardOptions, gridFor} from '../rules/board-options.js';
import {cellsOf, placementsOf} from '../rules/placement.js';

/** A list of cell indexes. */
export type Cells = readonly number[];

/** The cells that a boat covers in one placement. */
export type Footprint = Cells;

/** Given the cells that other boats afloat have taken, how many times likelier than chance each footprint is. */
export type Prior = (taken: Cells) => (footprint: Footprint) => number;

const footprintCache = new Map<string, readonly Footprint[]>();

/** Every footprint of a boat of this length on an empty board. */
export function footprintsOf(length: number, options: BoardOptions): readonly Footprint[] {
	const grid = gridFor(options);
	const key = `${length} on ${grid.size}`;
	const footprints =
		footprintCache.get(key) ?? placementsOf(length, options).map(boat => cellsOf(boat).map(grid.indexOf));
	footprintCache.set(key, footprints);
	return footprints;
}

/** For each cell, the cells that a boat on it blocks for other boats. */
export type BlockedZones = readonly Cells[];

const zoneCache = new Map<string, BlockedZones>();

/** A boat blocks its own cells and, under the `apart` rule, their neighbours. */
export function blockedZonesOf(options: BoardOptions): BlockedZones {
	const {size, cells, indexOf} = gridFor(options);
	const margin = options.apart ? 1 : 0;
	const key = `${margin} on ${size}`;
	const zones =
		zoneCache.get(key) ?? cells.map(cell => cells.filter(other => kingMoves(cell, other) <= margin).map(indexOf));
	zoneCache.set(key, zones);
	return zones;
}

/** Adds the amount to the count at each of these indexes. */
export function addTo(counts: Float64Array, indexes: readonly number[], amount: number): void {
	for (const index of indexes) counts[index] = (counts[index] ?? 0) + amount;
}

/** A list of footprints, indexed by cell to find quickly which ones the boats already placed leave free. */
export class FootprintIndex {
	/** For each cell, the indexes of the footprints that a boat on it blocks. */
	private readonly blockedBy: number[][] = [];
	/** For each footprint, the last search that found it blocked. Numbering searches avoids clearing the array. */
	private readonly blockedIn: Int32Array;
	private readonly found: Int32Array;
	private search = 0;

	constructor(
		readonly footprints: readonly Footprint[],
		zones: BlockedZones,
	) {
		this.blockedIn = new Int32Array(footprints.length);
		this.found = new Int32Array(footprints.length);
		for (const [position, footprint] of footprints.entries()) {
			for (const cell of footprint.flatMap(own => zones[own] ?? [])) {
				this.blockedBy[cell] ??= [];
				this.blockedBy[cell].push(position);
			}
		}
	}

	countFree(taken: Cells): number {
		return this.footprints.length - this.markBlocked(taken);
	}

	/** The indexes of the footprints that `taken` leaves free, in order. The next call overwrites the result. */
	freeIndexes(taken: Cells): Int32Array {
		this.markBlocked(taken);
		const {blockedIn, search, found} = this;
		let count = 0;
		for (let position = 0; position < blockedIn.length; position++) {
			if (blockedIn[position] !== search) found[count++] = position;
		}
		return found.subarray(0, count);
	}

	/** Starts a new search: marks the footprints that `taken` blocks, and returns how many there are. */
	private markBlocked(taken: Cells): number {
		this.search++;
		const {blockedBy, blockedIn, search} = this;
		let blocked = 0;
		for (const cell of taken) {
			const positions = blockedBy[cell];
			if (!positions) continue;
			for (const position of positions) {
				if (blockedIn[position] !== search) blocked++;
				blockedIn[position] = search;
			}
		}
		return blocked;
	}
}
