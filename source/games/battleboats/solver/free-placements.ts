import type {Clues} from './clues.js';
import type {Cells, Footprint} from './footprints.js';

/** A set of footprints, one bit each. It is a bit set because `hitChances` spends nearly all its time on these. */
export type FootprintSet = Int32Array;

/** The range of words in a bit set that holds the footprints of one boat length. */
type Span = {readonly start: number; readonly end: number};

const NO_SPAN: Span = {start: 0, end: 0};
const WORD = 32;

/** Population count: the number of bits that are set. */
function countBits(word: number): number {
	const pairs = word - ((word >>> 1) & 0x55555555);
	const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
	return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function setBit(set: FootprintSet, bit: number): void {
	const word = Math.floor(bit / WORD);
	set[word] = (set[word] ?? 0) | (1 << (bit % WORD));
}

/** Numbers the footprints on unshot cells, shortest first, so that bit sets can track which are still free. */
export class FreePlacements {
	/** The footprint of each bit. Each length starts on a new word, and the padding holds empty footprints. */
	readonly footprints: Footprint[] = [];
	private readonly spans: Span[] = [];
	private readonly all: FootprintSet;
	/** For each cell, the footprints that a boat on it blocks. */
	private readonly blockedBy: FootprintSet[];

	constructor({unshotFootprints, zones}: Clues) {
		for (const [length, footprints = []] of unshotFootprints.entries()) {
			const start = this.footprints.length / WORD;
			this.footprints.push(...footprints);
			while (this.footprints.length % WORD !== 0) this.footprints.push([]);
			this.spans[length] = {start, end: this.footprints.length / WORD};
		}
		this.all = new Int32Array(this.footprints.length / WORD);
		this.blockedBy = zones.map(() => new Int32Array(this.all.length));
		for (const [bit, footprint] of this.footprints.entries()) {
			for (const cell of footprint) {
				setBit(this.all, bit);
				for (const near of zones[cell] ?? []) setBit(this.blockedBy[near] ?? this.all, bit);
			}
		}
	}

	allFootprints(): FootprintSet {
		return this.all.slice();
	}

	/** Copies `free` into `rest` without the footprints that `taken` blocks. Skips lengths above `longest`. */
	removeBlocked(free: FootprintSet, taken: Cells, longest: number, rest: FootprintSet): void {
		const {end} = this.spans[longest] ?? NO_SPAN;
		for (let word = 0; word < end; word++) rest[word] = free[word] ?? 0;
		for (const cell of taken) {
			const blocked = this.blockedBy[cell] ?? this.all;
			for (let word = 0; word < end; word++) rest[word] = (rest[word] ?? 0) & ~(blocked[word] ?? 0);
		}
	}

	count(set: FootprintSet, length: number): number {
		const {start, end} = this.spans[length] ?? NO_SPAN;
		let count = 0;
		for (let word = start; word < end; word++) count += countBits(set[word] ?? 0);
		return count;
	}

	/** The bit index of the set's `rank`th footprint of this length, counting from 0. */
	bitAt(set: FootprintSet, length: number, rank: number): number {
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
		throw new RangeError(`The set has no footprint of length ${length} at rank ${rank}.`);
	}
}
