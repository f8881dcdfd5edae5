import {createRandom, type Random} from '../../../engine/random.js';
import type {Work} from '../../../engine/work.js';
import type {BerthIndex, Cells} from './berths.js';

/** Part of a layout. The solver places boats one at a time, and carries a bounded number of these along. */
export type Draft = {
	/** The cells of the boats placed so far. */
	readonly taken: Cells;
	/** The lengths still to place, longest first. */
	readonly left: readonly number[];
	/** How many partial layouts this one stands for. */
	readonly weight: number;
};

/** A way to carry a draft on by one boat: each of the choices that is free makes one new draft. */
export type Branch = {
	/** The cells taken before this boat. */
	readonly taken: Cells;
	readonly choices: BerthIndex;
	/** The lengths still to place after this boat. */
	readonly left: readonly number[];
	/** How many partial layouts each new draft stands for. */
	readonly weight: number;
	/** Roughly how many whole layouts each new draft leads to. It guides sampling, and does not bias it. */
	readonly promise: number;
};

/** How many drafts or branches are handled between yields. */
export const BATCH = 64;

/** What the branches would make if nothing were left out. */
type Survey = {
	/** The number of drafts from each branch. */
	readonly counts: readonly number[];
	/** Roughly how many whole layouts they all lead to. */
	readonly layouts: number;
};

function* survey(branches: readonly Branch[]): Work<Survey> {
	const counts: number[] = [];
	let layouts = 0;
	for (const [index, {taken, choices, weight, promise}] of branches.entries()) {
		const count = choices.countFree(taken);
		counts.push(count);
		layouts += count * weight * promise;
		if (index % BATCH === 0) yield;
	}
	return {counts, layouts};
}

/** The draft that has the branch's boat in the berth at this place. */
function draftOf({taken, choices, left}: Branch, place: number, weight: number): Draft {
	return {taken: taken.concat(choices.berths[place] ?? []), left, weight};
}

function* everyDraft(branches: readonly Branch[]): Work<Draft[]> {
	const drafts: Draft[] = [];
	for (const [index, branch] of branches.entries()) {
		for (const place of branch.choices.freePlaces(branch.taken)) drafts.push(draftOf(branch, place, branch.weight));
		if (index % BATCH === 0) yield;
	}
	return drafts;
}

/** Pins stuck along a line, one at a random point in each unit of it. */
class Pins {
	private unit = 0;
	/** Where the first pin that is still in the line stands. */
	next: number;

	constructor(private readonly random: Random) {
		this.next = random();
	}

	/** Pulls out the next pin and any others before `end`, and gives their number. */
	pullUpTo(end: number): number {
		let pulled = 0;
		do {
			pulled++;
			this.unit++;
			this.next = this.unit + this.random();
		} while (this.next < end);
		return pulled;
	}
}

/**
 * Lays the drafts end to end on a line `limit` units long, each as wide as its share of the layouts, and keeps those
 * that a pin lands on. A draft expects as many pins as it is wide, so weighting it by pins / width cancels the bias.
 */
function* sampleDrafts(
	branches: readonly Branch[],
	{counts, layouts}: Survey,
	limit: number,
	pins: Pins,
): Work<Draft[]> {
	const drafts: Draft[] = [];
	let start = 0;
	for (const [index, branch] of branches.entries()) {
		const count = counts[index] ?? 0;
		const width = (branch.weight * branch.promise * limit) / layouts;
		const end = start + count * width;
		const places = pins.next < end ? branch.choices.freePlaces(branch.taken) : [];
		while (pins.next < end) {
			// Each `Math.min` keeps rounding from stepping past the branch's last draft.
			const pinned = Math.min(count - 1, Math.floor((pins.next - start) / width));
			const pinCount = pins.pullUpTo(Math.min(end, start + (pinned + 1) * width));
			drafts.push(draftOf(branch, places[pinned] ?? 0, (branch.weight * pinCount) / width));
		}
		start = end;
		if (index % BATCH === 0) yield;
	}
	return drafts;
}

/** The drafts that the branches make: all of them if they number at most `limit`, or else an unbiased sample. */
export function* grow(branches: readonly Branch[], limit: number, seed: string): Work<Draft[]> {
	const surveyed = yield* survey(branches);
	const count = surveyed.counts.reduce((sum, each) => sum + each, 0);
	if (count <= limit) return yield* everyDraft(branches);
	return yield* sampleDrafts(branches, surveyed, limit, new Pins(createRandom(seed)));
}
