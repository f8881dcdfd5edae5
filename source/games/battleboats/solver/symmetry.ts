import type {Point} from '../../../engine/grid.js';
import {type BoardOptions, boardOptionsOf, gridFor} from '../rules/board-options.js';
import {cellsOf, type Placement, placementAt} from '../rules/placement.js';
import type {BattleboatsView} from '../rules/view.js';

/** One way to turn or mirror the board onto itself: the flips come first, and then x and y may swap. */
export type Symmetry = {readonly flipX: boolean; readonly flipY: boolean; readonly swap: boolean};

/** All eight. The order is fixed, since seeds pick from it. */
export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap(swap =>
	[false, true].flatMap(flipY => [false, true].map(flipX => ({flipX, flipY, swap}))),
);

function flip({x, y}: Point, {flipX, flipY}: Symmetry, waters: BoardOptions): Point {
	const last = gridFor(waters).size - 1;
	return {x: flipX ? last - x : x, y: flipY ? last - y : y};
}

function transpose({x, y}: Point, {swap}: Symmetry): Point {
	return swap ? {x: y, y: x} : {x, y};
}

function turnCell(cell: Point, symmetry: Symmetry, waters: BoardOptions): Point {
	return transpose(flip(cell, symmetry, waters), symmetry);
}

function turnBoat(boat: Placement, symmetry: Symmetry, waters: BoardOptions): Placement {
	const cells = cellsOf(boat).map(cell => turnCell(cell, symmetry, waters));
	const start = cells.reduce((first, cell) => (cell.x + cell.y < first.x + first.y ? cell : first));
	return placementAt(start, boat.length, boat.vertical !== symmetry.swap);
}

/** The same game, as it looks on the turned board. */
export function turnView(view: BattleboatsView, symmetry: Symmetry): BattleboatsView {
	const waters = boardOptionsOf(view);
	return {
		...waters,
		fleet: view.fleet,
		shots: view.shots.map(shot => ({...turnCell(shot, symmetry, waters), result: shot.result})),
		sunk: view.sunk.map(boat => turnBoat(boat, symmetry, waters)),
	};
}

/** Where a cell of the turned board really is. */
export function turnBack(cell: Point, symmetry: Symmetry, waters: BoardOptions = {}): Point {
	return flip(transpose(cell, symmetry), symmetry, waters);
}
