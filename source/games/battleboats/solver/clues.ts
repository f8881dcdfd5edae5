import {CELLS, cellIndex} from '../../../engine/grid.js';
import {orThrow} from '../../../engine/problem.js';
import {checkFleet} from '../fleet.js';
import {cellsOf, placementsOf} from '../placement.js';
import {type BattleboatsView, firstResults, lengthsAfloat} from '../view.js';

/** A set of cells as four words of bits, so that two sets are compared in a few instructions. */
export type Mask = readonly [number, number, number, number];

/** One way for a boat to lie. Cells are numbered by `cellIndex`. */
export type Berth = {readonly cells: readonly number[]; readonly mask: Mask};

/** What a view says about the boats still afloat. */
export type Clues = {
	/** Their lengths, longest first. */
	readonly afloat: readonly number[];
	/** The cells that have been hit and belong to no sunk boat. */
	readonly hits: readonly number[];
	readonly shot: ReadonlySet<number>;
	/** By length, the berths on cells that have not been shot. */
	readonly clear: readonly (readonly Berth[])[];
	/** By length, the berths on some of the `hits`. None is on hits alone, or its boat would have sunk. */
	readonly struck: readonly (readonly Berth[])[];
};

function maskOf(cells: Iterable<number>): Mask {
	const mask: [number, number, number, number] = [0, 0, 0, 0];
	for (const cell of cells) mask[(cell % 4) as 0 | 1 | 2 | 3] |= 1 << (cell >> 2);
	return mask;
}

/** Whether the mask has the cell. */
export function holds(mask: Mask, cell: number): boolean {
	return (mask[(cell % 4) as 0 | 1 | 2 | 3] & (1 << (cell >> 2))) !== 0;
}

/** The cells of a mask. */
export function cellsIn(mask: Mask): number[] {
	const cells: number[] = [];
	for (let word = 0; word < 4; word++) {
		for (let bits = mask[word] ?? 0; bits !== 0; bits &= bits - 1)
			cells.push(4 * (31 - Math.clz32(bits & -bits)) + word);
	}
	return cells;
}

/** Adds the amount to each of these cells' counts. */
export function addTo(counts: Float64Array, cells: readonly number[], amount: number): void {
	for (const cell of cells) counts[cell] = (counts[cell] ?? 0) + amount;
}

function meet(a: Mask, b: Mask): boolean {
	return ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3])) !== 0;
}

const packedMasks = new WeakMap<readonly Berth[], Int32Array>();
const fitting = new Uint8Array(2 * CELLS.length);

function pack(berths: readonly Berth[]): Int32Array {
	const known = packedMasks.get(berths);
	if (known) return known;
	const words = Int32Array.from(berths.flatMap(berth => berth.mask));
	packedMasks.set(berths, words);
	return words;
}

/**
 * The places in the list of the berths that are clear of the mask, valid until the next call.
 * Nearly all the solver's time is spent here, which is why it reads packed words and makes no list of its own.
 */
export function placesClearOf(taken: Mask, berths: readonly Berth[]): Uint8Array {
	const words = pack(berths);
	const [a, b, c, d] = taken;
	let count = 0;
	for (let at = 0; at < words.length; at += 4) {
		fitting[count] = at >> 2;
		const shared =
			(a & (words[at] ?? 0)) | (b & (words[at + 1] ?? 0)) | (c & (words[at + 2] ?? 0)) | (d & (words[at + 3] ?? 0));
		count += Number(shared === 0);
	}
	return fitting.subarray(0, count);
}

/** The cells of both masks. */
export function join(a: Mask, b: Mask): Mask {
	return [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]];
}

const berthsByLength: Berth[][] = [];

function berthsOf(length: number): readonly Berth[] {
	berthsByLength[length] ??= placementsOf(length).map(placement => {
		const cells = cellsOf(placement).map(cellIndex);
		return {cells, mask: maskOf(cells)};
	});
	return berthsByLength[length];
}

/** Reads a view. Throws a `RangeError` if its fleet is not a legal one. */
export function cluesOf(view: BattleboatsView): Clues {
	orThrow(checkFleet(view.fleet));
	const results = firstResults(view);
	const wrecks = view.sunk.flatMap(cellsOf).map(cellIndex);
	const shot = new Set([...results.keys(), ...wrecks]);
	const hits = [...shot].filter(cell => results.get(cell) !== 'miss' && !wrecks.includes(cell)).sort((a, b) => a - b);
	const [hitMask, blocked] = [maskOf(hits), maskOf([...shot].filter(cell => !hits.includes(cell)))];
	const afloat = lengthsAfloat(view).sort((a, b) => b - a);
	const clear: Berth[][] = [];
	const struck: Berth[][] = [];
	for (const length of new Set(afloat)) {
		const open = berthsOf(length).filter(berth => !meet(berth.mask, blocked));
		clear[length] = open.filter(berth => !meet(berth.mask, hitMask));
		struck[length] = open.filter(
			berth => meet(berth.mask, hitMask) && !berth.cells.every(cell => holds(hitMask, cell)),
		);
	}
	return {afloat, hits, shot, clear, struck};
}
