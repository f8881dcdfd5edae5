import type {Work} from '../../../engine/work.js';
import {fleetCells, withoutLengths} from '../rules/fleet.js';
import {type Berth, BerthIndex} from './berths.js';
import type {Clues} from './clues.js';
import {BATCH, type Branch, type Draft, grow} from './drafts.js';

/** About how likely a boat not yet placed is to lie on a given cell. */
const COVER_CHANCE = 0.15;

/** The one choice of a draft that needs no new boat at this step: a berth of no cells. */
const NO_BOAT = new BerthIndex([[]], []);

/** Berths of one length that each lie on the same number of hits, and so are equally promising. */
type Group = {readonly length: number; readonly hitCount: number; readonly choices: BerthIndex};

/** The berths that lie on the hit, in groups. */
function groupsOn(hit: number, {struck, hits, reach}: Clues): Group[] {
	const groups: Array<{length: number; hitCount: number; berths: Berth[]}> = [];
	for (const berth of struck.flat()) {
		if (!berth.includes(hit)) continue;
		const hitCount = berth.filter(cell => hits.includes(cell)).length;
		const group = groups.find(other => other.length === berth.length && other.hitCount === hitCount);
		if (group) group.berths.push(berth);
		else groups.push({length: berth.length, hitCount, berths: [berth]});
	}
	return groups.map(({length, hitCount, berths}) => ({length, hitCount, choices: new BerthIndex(berths, reach)}));
}

/** Roughly how many ways the boats `left` can lie, if they must cover this many hits. It is 0 if they cannot. */
function promiseOf({clear}: Clues, left: readonly number[], bareHits: number): number {
	// A boat afloat has a cell unshot, so it covers at most one hit fewer than its length.
	const mostHits = fleetCells(left) - left.length;
	if (bareHits < 0 || bareHits > mostHits) return 0;
	let promise = COVER_CHANCE ** bareHits;
	// A boat with no clear berth may still lie on hits, so each counts one berth extra.
	for (const length of left) promise *= 1 + (clear[length]?.length ?? 0);
	return promise;
}

/** The ways for a draft to have a boat on the hit, given the groups of berths that lie on it. */
function branchesOnto(hit: number, groups: readonly Group[], draft: Draft, clues: Clues): Branch[] {
	const {taken} = draft;
	const bareHits = clues.hits.filter(cell => !taken.includes(cell)).length;
	if (taken.includes(hit)) {
		const {left, weight} = draft;
		return [{taken, choices: NO_BOAT, left, weight, promise: promiseOf(clues, left, bareHits)}];
	}
	const branches: Branch[] = [];
	for (const {length, hitCount, choices} of groups) {
		// Any of the boats of this length could be the one, and each makes a different layout.
		const candidates = draft.left.filter(other => other === length).length;
		if (candidates === 0) continue;
		const left = withoutLengths(draft.left, [length]);
		const promise = promiseOf(clues, left, bareHits - hitCount);
		branches.push({taken, choices, left, weight: draft.weight * candidates, promise});
	}
	return branches;
}

/** The ways to put boats on all the hits, as at most `limit` drafts. `seedAt` gives the seed for sampling at each hit. */
export function* explainHits(clues: Clues, limit: number, seedAt: (hit: number) => string): Work<Draft[]> {
	let drafts: Draft[] = [{taken: [], left: clues.afloat, weight: 1}];
	for (const hit of clues.hits) {
		const groups = groupsOn(hit, clues);
		const branches: Branch[] = [];
		for (const [index, draft] of drafts.entries()) {
			for (const branch of branchesOnto(hit, groups, draft, clues)) {
				if (branch.promise > 0) branches.push(branch);
			}
			if (index % BATCH === 0) yield;
		}
		drafts = yield* grow(branches, limit, seedAt(hit));
	}
	return drafts;
}
