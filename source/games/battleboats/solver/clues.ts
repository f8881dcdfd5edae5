import type {Grid} from '../../../engine/grid.js';
import {orThrow} from '../../../engine/problem.js';
import {checkBoardOptions, gridFor} from '../rules/board-options.js';
import {checkFleet} from '../rules/fleet.js';
import {cellsOf, checkBoats} from '../rules/placement.js';
import {type BattleboatsView, firstResults, knownWater, lengthsAfloat} from '../rules/view.js';
import {type Berth, berthsOf, type Cells, type Reach, reachOf} from './berths.js';

/** What a view says about the boats still afloat. Cells are known by their index on the grid. */
export type Clues = {
	readonly grid: Grid;
	readonly apart: boolean;
	readonly reach: Reach;
	/** The boats' lengths, longest first. */
	readonly afloat: readonly number[];
	/** The cells that have been hit and belong to no sunk boat, in reading order. */
	readonly hits: Cells;
	/** The cells that have been shot or are known to be water. */
	readonly known: ReadonlySet<number>;
	/** The cells worth a shot, in reading order. Known water is among them only when no other cell is unshot. */
	readonly targets: Cells;
	/** By length, the berths on cells that have not been shot, with no hit in their reach. */
	readonly clear: readonly (readonly Berth[])[];
	/** By length, the berths on some of the `hits`. None is on hits alone, or its boat would have sunk. */
	readonly struck: readonly (readonly Berth[])[];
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

/** Sorts out the berths where a boat afloat could lie. */
function sortBerths(berths: readonly Berth[], marks: readonly Mark[]): {clear: Berth[]; struck: Berth[]} {
	const clear: Berth[] = [];
	const struck: Berth[] = [];
	for (const berth of berths) {
		let unshot = 0;
		let hits = 0;
		for (const cell of berth) {
			if (marks[cell] === 'unshot') unshot++;
			else if (marks[cell] === 'hit') hits++;
		}
		if (unshot === berth.length) clear.push(berth);
		else if (unshot > 0 && unshot + hits === berth.length) struck.push(berth);
	}
	return {clear, struck};
}

/** Reads a view. Throws a `RangeError` if its fleet, its waters or a sunk boat is not a legal one. */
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
	const reach = reachOf(view);
	// A hit in a berth's reach must be on its own boat, or another boat would be too near.
	const isCrowded = (berth: Berth): boolean =>
		hits.some(hit => !berth.includes(hit) && berth.some(cell => reach[hit]?.includes(cell)));
	const clear: Berth[][] = [];
	const struck: Berth[][] = [];
	for (const length of new Set(afloat)) {
		const berths = berthsOf(length, view);
		const sorted = sortBerths(apart && hits.length > 0 ? berths.filter(berth => !isCrowded(berth)) : berths, marks);
		clear[length] = sorted.clear;
		struck[length] = sorted.struck;
	}
	return {grid, apart, reach, afloat, hits, known, targets, clear, struck};
}

/** The ways to put these boats on cells not yet shot, as if they could not collide. */
export function roomFor({clear}: Clues, lengths: readonly number[]): number {
	return lengths.reduce((ways, length) => ways * (clear[length]?.length ?? 0), 1);
}
