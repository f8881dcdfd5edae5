import {createRandom} from '../../../engine/random.js';
import type {Work} from '../../../engine/work.js';
import {fleetCells, withoutLengths} from '../fleet.js';
import {type Berth, type Clues, holds, join, type Mask, placesClearOf} from './clues.js';

/** Part of a layout. The solver places boats one at a time, and carries a bounded number of these along. */
export type Draft = {
	/** The cells of the boats placed so far. */
	readonly taken: Mask;
	/** The lengths still to place, longest first. */
	readonly left: readonly number[];
	/** How many partial layouts this one stands for. */
	readonly weight: number;
};

/** A way to carry a draft on: each of `berths` that fits makes one new draft, with `left` and `weight`. */
export type Branch = Omit<Draft, 'taken'> & {
	readonly from: Mask;
	readonly berths: readonly Berth[];
	/** Roughly how many whole layouts each new draft leads to. It guides sampling, and does not bias it. */
	readonly promise: number;
};

/** Places nothing, for a draft that needs no new boat at this step. */
const NOWHERE: readonly Berth[] = [{cells: [], mask: [0, 0, 0, 0]}];

/** About how likely a boat not yet placed is to lie on a given cell. */
const COVER_CHANCE = 0.15;

/** How many drafts or branches are handled between yields. */
export const BATCH = 64;

/** The ways to put these boats on cells not yet shot, as if they could not collide. */
export function roomFor({clear}: Clues, lengths: readonly number[]): number {
	return lengths.reduce((ways, length) => ways * (clear[length]?.length ?? 0), 1);
}

/**
 * The drafts that the branches make: all of them if they number at most `limit`, and otherwise a stratified
 * sample, reweighted so that every sum over it is unbiased. The sample is the same every time.
 */
export function* grow(branches: readonly Branch[], limit: number): Work<Draft[]> {
	let [count, total] = [0, 0];
	for (const [index, {from, berths, weight, promise}] of branches.entries()) {
		const fitting = placesClearOf(from, berths).length;
		count += fitting;
		total += fitting * weight * promise;
		if (index % BATCH === 0) yield;
	}
	const random = count > limit ? createRandom('solver') : (): number => 0.5;
	const drafts: Draft[] = [];
	// The drafts lie end to end on a line, each as long as its share, and one point is picked in each unit of it.
	let [reached, units, point] = [0, 0, random()];
	for (const [index, {from, berths, left, weight, promise}] of branches.entries()) {
		const share = count > limit ? (weight * promise * limit) / total : 1;
		const places = placesClearOf(from, berths);
		const end = reached + places.length * share;
		while (point < end) {
			const place = Math.min(places.length - 1, Math.floor((point - reached) / share));
			const placeEnd = Math.min(end, reached + (place + 1) * share);
			let picks = 0;
			do {
				picks++;
				point = ++units + random();
			} while (point < placeEnd);
			drafts.push({
				taken: join(from, berths[places[place] ?? 0]?.mask ?? from),
				left,
				weight: (weight * picks) / share,
			});
		}
		reached = end;
		if (index % BATCH === 0) yield;
	}
	return drafts;
}

/** Berths of one length that each lie on the same number of hits. */
type Group = {readonly length: number; readonly hits: number; readonly berths: Berth[]};

function groupsThrough({struck, hits}: Clues, hit: number): Group[] {
	const groups: Group[] = [];
	for (const berth of struck.flat().filter(({mask}) => holds(mask, hit))) {
		const key = {length: berth.cells.length, hits: berth.cells.filter(cell => hits.includes(cell)).length};
		const group = groups.find(({length, hits}) => length === key.length && hits === key.hits);
		if (group) group.berths.push(berth);
		else groups.push({...key, berths: [berth]});
	}
	return groups;
}

/** The ways for a draft to have a boat on the hit, given the berths that lie on it. */
function branchesOnto(clues: Clues, draft: Draft, hit: number, groups: readonly Group[]): Branch[] {
	const {taken: from, left, weight} = draft;
	const bare = clues.hits.filter(cell => !holds(from, cell)).length;
	const branch = (berths: readonly Berth[], rest: readonly number[], ways: number, uncovered: number): Branch[] => {
		// A boat afloat has a cell unshot, so these boats can take only so many more hits.
		if (uncovered < 0 || uncovered > fleetCells(rest) - rest.length) return [];
		const promise = rest.reduce(
			(room, length) => room * (1 + (clues.clear[length]?.length ?? 0)),
			COVER_CHANCE ** uncovered,
		);
		return [{from, berths, left: rest, weight: weight * ways, promise}];
	};
	if (holds(from, hit)) return branch(NOWHERE, left, 1, bare);
	return groups.flatMap(({length, hits, berths}) => {
		const twins = left.filter(other => other === length).length;
		return twins > 0 ? branch(berths, withoutLengths(left, [length]), twins, bare - hits) : [];
	});
}

/** The ways to put boats on all the hits, as at most `limit` drafts. */
export function* explainHits(clues: Clues, limit: number): Work<Draft[]> {
	let drafts: Draft[] = [{taken: [0, 0, 0, 0], left: clues.afloat, weight: 1}];
	for (const hit of clues.hits) {
		const groups = groupsThrough(clues, hit);
		const branches: Branch[] = [];
		for (const [index, draft] of drafts.entries()) {
			branches.push(...branchesOnto(clues, draft, hit, groups));
			if (index % BATCH === 0) yield;
		}
		drafts = yield* grow(branches, limit);
	}
	return drafts;
}
