import type {Point} from '../../../engine/grid.js';
import {type BoardOptions, boardOptionsOf, gridFor} from '../rules/board-options.js';
import {cellsOf, type Placement, placementAt} from '../rules/placement.js';
import type {BattleboatsView} from '../rules/view.js';

/** A rotation or reflection of the board: the flips are applied first, then x and y may swap. */
export type Symmetry = {readonly flipX: boolean; readonly flipY: boolean; readonly swap: boolean};

/** All eight. The order is fixed, since seeds pick from it. */
export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap(swap =>
	[false, true].flatMap(flipY => [false, true].map(flipX => ({flipX, flipY, swap}))),
);

function flip({x, y}: Point, {flipX, flipY}: Symmetry, options: BoardOptions): Point {
	const last = gridFor(options).size - 1;
	return {x: flipX ? last - x : x, y: flipY ? last - y : y};
}

function transpose({x, y}: Point, {swap}: Symmetry): Point {
	return swap ? {x: y, y: x} : {x, y};
}

function transformCell(cell: Point, symmetry: Symmetry, options: BoardOptions): Point {
	return transpose(flip(cell, symmetry, options), symmetry);
}

function transformBoat(boat: Placement, symmetry: Symmetry, options: BoardOptions): Placement {
	const cells = cellsOf(boat).map(cell => transformCell(cell, symmetry, options));
	const start = cells.reduce((first, cell) => (cell.x + cell.y < first.x + first.y ? cell : first));
	return placementAt(start, boat.length, boat.vertical !== symmetry.swap);
}

/** The view, rotated or reflected. */
export function transformView(view: BattleboatsView, symmetry: Symmetry): BattleboatsView {
	const options = boardOptionsOf(view);
	return {
		...options,
		fleet: view.fleet,
		shots: view.shots.map(shot => ({...transformCell(shot, symmetry, options), result: shot.result})),
		sunk: view.sunk.map(boat => transformBoat(boat, symmetry, options)),
	};
}

/** Maps a cell of the transformed view back to the real board. */
export function untransformCell(cell: Point, symmetry: Symmetry, options: BoardOptions = {}): Point {
	return flip(transpose(cell, symmetry), symmetry, options);
}
