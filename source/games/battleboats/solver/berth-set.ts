import type {Berth, Cells} from './berths.js';
import type {Clues} from './clues.js';

/** Some of the clear berths, one bit each. Nearly all the time of `hitChances` goes on these, hence the bits. */
export type BerthSet = Int32Array;

/** The words of a set that hold one length's berths. */
type Span = {readonly start: number; readonly end: number};

const NO_SPAN: Span = {start: 0, end: 0};
const WORD = 32;

/** The bits that are set, added up in pairs, then in fours, then in bytes. */
function countBits(word: number): number {
	const pairs = word - ((word >>> 1) & 0x55555555);
	const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
	return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function include(set: BerthSet, place: number): void {
	const word = Math.floor(place / WORD);
	set[word] = (set[word] ?? 0) | (1 << (place % WORD));
}

/** Gives each clear berth a place in a set, shortest first, and knows which of them a boat blocks. */
export class ClearWater {
	/** The berth at each place. A length starts on a new word, so some places hold an empty berth. */
	readonly berths: Berth[] = [];
	private readonly spans: Span[] = [];
	private readonly all: BerthSet;
	/** For each cell, the berths that a boat on it blocks. */
	private readonly blockedBy: BerthSet[];

	constructor({clear, reach}: Clues) {
		for (const [length, berths = []] of clear.entries()) {
			const start = this.berths.length / WORD;
			this.berths.push(...berths);
			while (this.berths.length % WORD !== 0) this.berths.push([]);
			this.spans[length] = {start, end: this.berths.length / WORD};
		}
		this.all = new Int32Array(this.berths.length / WORD);
		this.blockedBy = reach.map(() => new Int32Array(this.all.length));
		for (const [place, berth] of this.berths.entries()) {
			for (const cell of berth) {
				include(this.all, place);
				for (const near of reach[cell] ?? []) include(this.blockedBy[near] ?? this.all, place);
			}
		}
	}

	/** A new set of every clear berth. */
	everyBerth(): BerthSet {
		return this.all.slice();
	}

	/** Writes into `rest` the berths of `free` that the taken cells leave, for boats no longer than `longest`. */
	narrow(free: BerthSet, taken: Cells, longest: number, rest: BerthSet): void {
		const {end} = this.spans[longest] ?? NO_SPAN;
		for (let word = 0; word < end; word++) rest[word] = free[word] ?? 0;
		for (const cell of taken) {
			const blocked = this.blockedBy[cell] ?? this.all;
			for (let word = 0; word < end; word++) rest[word] = (rest[word] ?? 0) & ~(blocked[word] ?? 0);
		}
	}

	/** How many berths of this length the set has. */
	count(set: BerthSet, length: number): number {
		const {start, end} = this.spans[length] ?? NO_SPAN;
		let count = 0;
		for (let word = start; word < end; word++) count += countBits(set[word] ?? 0);
		return count;
	}

	/** The place of the set's berth of this length that has `rank` others before it. */
	placeOf(set: BerthSet, length: number, rank: number): number {
		const {start, end} = this.spans[length] ?? NO_SPAN;
		let toSkip = rank;
		for (let word = start; word < end; word++) {
			let bits = set[word] ?? 0;
			const count = countBits(bits);
			if (toSkip < count) {
				for (; toSkip > 0; toSkip--) bits &= bits - 1;
				return word * WORD + (WORD - 1 - Math.clz32(bits & -bits));
			}
			toSkip -= count;
		}
		throw new RangeError(`The set has no berth of length ${length} at rank ${rank}.`);
	}
}
