import type {Coroutine} from '../../../engine/coroutine.js';
import {fleetCells, withoutLengths} from '../rules/fleet.js';
import type {Clues} from './clues.js';
import {type Footprint, FootprintIndex} from './footprints.js';
import {BATCH, type Branch, extendLayouts, type PartialLayout} from './partial-layouts.js';

/** About how likely a boat not yet placed is to lie on a given cell. */
const COVER_CHANCE = 0.15;

/** The only choice when the hit is already covered: an empty footprint, which adds no boat. */
const NO_BOAT = new FootprintIndex([[]], []);

/** Footprints with the same length and number of hits covered, which therefore share one estimate. */
type Group = {readonly length: number; readonly hitCount: number; readonly choices: FootprintIndex};

/** Groups the footprints that cover the hit. */
function groupsOn(hit: number, {onHits, hits, zones}: Clues): Group[] {
	const groups: Array<{length: number; hitCount: number; footprints: Footprint[]}> = [];
	for (const footprint of onHits.flat()) {
		if (!footprint.includes(hit)) continue;
		const hitCount = footprint.filter(cell => hits.includes(cell)).length;
		const group = groups.find(other => other.length === footprint.length && other.hitCount === hitCount);
		if (group) group.footprints.push(footprint);
		else groups.push({length: footprint.length, hitCount, footprints: [footprint]});
	}
	return groups.map(({length, hitCount, footprints}) => ({
		length,
		hitCount,
		choices: new FootprintIndex(footprints, zones),
	}));
}

/** Estimates the ways to place the boats `left` so that they cover this many hits. Returns 0 if they cannot. */
function estimateOf({unshotFootprints}: Clues, left: readonly number[], uncoveredHits: number): number {
	// A boat afloat has a cell unshot, so it covers at most one hit fewer than its length.
	const mostHits = fleetCells(left) - left.length;
	if (uncoveredHits < 0 || uncoveredHits > mostHits) return 0;
	let estimate = COVER_CHANCE ** uncoveredHits;
	// Add 1, because a boat that fits nowhere on unshot cells may still lie on hits.
	for (const length of left) estimate *= 1 + (unshotFootprints[length]?.length ?? 0);
	return estimate;
}

/** The ways to extend a partial layout so that it covers the hit. */
function branchesOnto(hit: number, groups: readonly Group[], partial: PartialLayout, clues: Clues): Branch[] {
	const {taken} = partial;
	const uncoveredHits = clues.hits.filter(cell => !taken.includes(cell)).length;
	if (taken.includes(hit)) {
		const {left, weight} = partial;
		return [{taken, choices: NO_BOAT, left, weight, estimate: estimateOf(clues, left, uncoveredHits)}];
	}
	const branches: Branch[] = [];
	const weightOf = clues.prior?.(taken);
	for (const {length, hitCount, choices} of groups) {
		// Any of the boats of this length could be the one, and each makes a different layout.
		const candidates = partial.left.filter(other => other === length).length;
		if (candidates === 0) continue;
		const left = withoutLengths(partial.left, [length]);
		const estimate = estimateOf(clues, left, uncoveredHits - hitCount);
		branches.push({taken, choices, left, weight: partial.weight * candidates, estimate, weightOf});
	}
	return branches;
}

/** Returns at most `limit` partial layouts that cover every hit. `seedAt` seeds the sampling at each hit. */
export function* coverHits(clues: Clues, limit: number, seedAt: (hit: number) => string): Coroutine<PartialLayout[]> {
	let partials: PartialLayout[] = [{taken: [], left: clues.afloat, weight: 1}];
	for (const hit of clues.hits) {
		const groups = groupsOn(hit, clues);
		const branches: Branch[] = [];
		for (const [index, partial] of partials.entries()) {
			for (const branch of branchesOnto(hit, groups, partial, clues)) {
				if (branch.estimate > 0) branches.push(branch);
			}
			if (index % BATCH === 0) yield;
		}
		partials = yield* extendLayouts(branches, limit, seedAt(hit));
	}
	return partials;
}
