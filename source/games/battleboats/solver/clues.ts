import type {Grid} from '../../../engine/grid.js';
import {orThrow} from '../../../engine/problem.js';
import {checkBoardOptions, gridFor} from '../rules/board-options.js';
import {checkFleet} from '../rules/fleet.js';
import {cellsOf, checkBoats} from '../rules/placement.js';
import {type BattleboatsView, firstResults, knownWater, lengthsAfloat} from '../rules/view.js';
import {type BlockedZones, blockedZonesOf, type Cells, type Footprint, footprintsOf, type Prior} from './footprints.js';

/** What a view says about the boats still afloat. Cells are grid indexes. */
export type Clues = {
	readonly grid: Grid;
	readonly apart: boolean;
	readonly zones: BlockedZones;
	/** The boats' lengths, longest first. */
	readonly afloat: readonly number[];
	/** The cells that have been hit and belong to no sunk boat, in reading order. */
	readonly hits: Cells;
	/** The cells that have been shot or are known to be water. */
	readonly known: ReadonlySet<number>;
	/** The cells worth a shot, in reading order. Known water is among them only when no other cell is unshot. */
	readonly targets: Cells;
	/** By length, the footprints that lie wholly on unshot cells and are not blocked by a hit. */
	readonly unshotFootprints: readonly (readonly Footprint[])[];
	/** By length, the footprints that cover a hit. Each also has an unshot cell, or its boat would have sunk. */
	readonly onHits: readonly (readonly Footprint[])[];
	/** Left out, every layout is equally likely. Only suggested shots allow for it. */
	readonly prior?: Prior;
	/** With a prior: its weight for each of `unshotFootprints`, and by length their sum. */
	readonly weights?: readonly {readonly each: readonly number[]; readonly sum: number}[];
};

/** What is known of a cell. A miss, a wreck or known water is `closed`: no boat afloat can lie there. */
type Mark = 'unshot' | 'hit' | 'closed';

function marksOf(view: BattleboatsView, grid: Grid, water: Cells): Mark[] {
	const marks = new Array<Mark>(grid.cells.length).fill('unshot');
	for (const [cell, result] of firstResults(view)) marks[cell] = result === 'miss' ? 'closed' : 'hit';
	for (const cell of view.sunk.flatMap(cellsOf)) marks[grid.indexOf(cell)] = 'closed';
	for (const cell of water) marks[cell] = 'closed';
	return marks;
}

/** Splits the possible footprints into those on unshot cells only and those that cover a hit. */
function classifyFootprints(
	footprints: readonly Footprint[],
	marks: readonly Mark[],
): {unshotFootprints: Footprint[]; onHits: Footprint[]} {
	const unshotFootprints: Footprint[] = [];
	const onHits: Footprint[] = [];
	for (const footprint of footprints) {
		let unshot = 0;
		let hits = 0;
		for (const cell of footprint) {
			if (marks[cell] === 'unshot') unshot++;
			else if (marks[cell] === 'hit') hits++;
		}
		if (unshot === footprint.length) unshotFootprints.push(footprint);
		else if (unshot > 0 && unshot + hits === footprint.length) onHits.push(footprint);
	}
	return {unshotFootprints, onHits};
}

/** Throws a `RangeError` if the view's fleet, board options or sunk boats are illegal. */
export function cluesOf(view: BattleboatsView): Clues {
	const {apart = false} = orThrow(checkBoardOptions(view));
	orThrow(checkFleet(view.fleet));
	if (view.sunk.length > 0) orThrow(checkBoats(view.sunk, view));
	const grid = gridFor(view);
	const water = knownWater(view).map(grid.indexOf);
	const marks = marksOf(view, grid, water);
	const cells = [...marks.keys()];
	const known = new Set(cells.filter(cell => marks[cell] !== 'unshot'));
	const hits = cells.filter(cell => marks[cell] === 'hit');
	const targets = known.size < cells.length ? cells.filter(cell => !known.has(cell)) : water;
	const afloat = lengthsAfloat(view).sort((a, b) => b - a);
	const zones = blockedZonesOf(view);
	// Under the `apart` rule, a footprint may not touch a hit unless it covers that hit.
	const touchesHit = (footprint: Footprint): boolean =>
		hits.some(hit => !footprint.includes(hit) && footprint.some(cell => zones[hit]?.includes(cell)));
	const unshotFootprints: Footprint[][] = [];
	const onHits: Footprint[][] = [];
	for (const length of new Set(afloat)) {
		const footprints = footprintsOf(length, view);
		const sorted = classifyFootprints(
			apart && hits.length > 0 ? footprints.filter(footprint => !touchesHit(footprint)) : footprints,
			marks,
		);
		unshotFootprints[length] = sorted.unshotFootprints;
		onHits[length] = sorted.onHits;
	}
	return {grid, apart, zones, afloat, hits, known, targets, unshotFootprints, onHits};
}

export function withPrior(clues: Clues, prior: Prior): Clues {
	const weightOf = prior(clues.hits);
	const weights = clues.unshotFootprints.map(footprints => {
		const each = footprints.map(weightOf);
		return {each, sum: each.reduce((sum, weight) => sum + weight, 0)};
	});
	return {...clues, prior, weights};
}

/** The number of ways to place these boats on unshot cells, weighted by any prior, ignoring collisions between them. */
export function countPlacements({unshotFootprints, weights}: Clues, lengths: readonly number[]): number {
	return lengths.reduce((ways, length) => ways * (weights?.[length]?.sum ?? unshotFootprints[length]?.length ?? 0), 1);
}
