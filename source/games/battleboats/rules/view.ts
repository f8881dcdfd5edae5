import type {Point} from '../../../engine/grid.js';
import {type BoardOptions, gridFor} from './board-options.js';
import {withoutLengths} from './fleet.js';
import {clash, type Placement, placementAt} from './placement.js';

/** What a shot did. Repeats and shots off the board are misses. */
export type ShotResult = 'miss' | 'hit' | 'sunk';

/** A shot and its result. */
export type Shot = Point & {readonly result: ShotResult};

/** What a Battleboats player may know. */
export type BattleboatsView = BoardOptions & {
	/** The length of every boat, sunk or not. */
	readonly fleet: readonly number[];
	/** Every turn's shot, in order. */
	readonly shots: readonly Shot[];
	/** Where the sunk boats lay, in the order that they sank. */
	readonly sunk: readonly Placement[];
};

/** The first result at each cell that has been shot, by its index. A repeat's `miss` says nothing about a cell. */
export function firstResults(view: BattleboatsView): Map<number, ShotResult> {
	const grid = gridFor(view);
	const results = new Map<number, ShotResult>();
	for (const shot of view.shots) {
		if (grid.has(shot) && !results.has(grid.indexOf(shot))) results.set(grid.indexOf(shot), shot.result);
	}
	return results;
}

/** The unshot cells that must be water: under the `apart` rule, those next to a sunk boat. */
export function knownWater(view: BattleboatsView): Point[] {
	if (!view.apart) return [];
	const results = firstResults(view);
	return gridFor(view).cells.filter(
		(cell, index) => !results.has(index) && view.sunk.some(wreck => clash(placementAt(cell, 1, false), wreck, view)),
	);
}

/** The view as it would be if shots at these cells all missed. */
export function withMisses(view: BattleboatsView, cells: readonly Point[]): BattleboatsView {
	return {...view, shots: [...view.shots, ...cells.map(({x, y}): Shot => ({x, y, result: 'miss'}))]};
}

export function lengthsAfloat({fleet, sunk}: BattleboatsView): number[] {
	const sunkLengths = sunk.map(boat => boat.length);
	return withoutLengths(fleet, sunkLengths);
}

export function countHits({shots}: BattleboatsView): number {
	return shots.filter(shot => shot.result !== 'miss').length;
}
