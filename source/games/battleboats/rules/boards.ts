import type {Point} from '../../../engine/grid.js';
import {boardArt, CLEAR, hullArt, WATER} from '../../boats/art.js';
import {gridFor} from './board-options.js';
import {covers, type Placement} from './placement.js';
import {type BattleboatsView, firstResults, knownWater} from './view.js';

/** A cell that has not been shot. */
export const FOG = '~~~';

/** A hit on a boat whose hull is not shown. */
export const HIT = ' X ';

/** Each cell's art on the fog board. */
export function fogArt(view: BattleboatsView): (cell: Point) => string {
	const [grid, results] = [gridFor(view), firstResults(view)];
	const clear = new Set(knownWater(view).map(grid.indexOf));
	return cell => {
		const result = results.get(grid.indexOf(cell));
		if (!result) return clear.has(grid.indexOf(cell)) ? CLEAR : FOG;
		return result === 'miss' ? WATER : HIT;
	};
}

/** The handout's fog board, for what a view knows. */
export function fogBoard(view: BattleboatsView): string {
	return boardArt(gridFor(view), fogArt(view));
}

/** The handout's cheat board, for these boats after a view's shots. */
export function cheatBoard(view: BattleboatsView, boats: readonly Placement[]): string {
	const [grid, results] = [gridFor(view), firstResults(view)];
	return boardArt(grid, cell => {
		const boat = boats.find(placement => covers(placement, cell));
		return boat ? hullArt(boat, cell, results.has(grid.indexOf(cell))) : WATER;
	});
}
