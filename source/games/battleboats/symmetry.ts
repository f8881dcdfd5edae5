import {type Point, SIZE} from '../../engine/grid.js';
import {cellsOf, type Placement, placementAt} from './placement.js';
import type {BattleboatsView} from './view.js';

/** One way to turn or mirror the board onto itself: the flips come first, and then x and y may swap. */
export type Symmetry = {readonly flipX: boolean; readonly flipY: boolean; readonly swap: boolean};

/** All eight. The order is fixed, since seeds pick from it. */
export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap(swap =>
	[false, true].flatMap(flipY => [false, true].map(flipX => ({flipX, flipY, swap}))),
);

function flip({x, y}: Point, {flipX, flipY}: Symmetry): Point {
	return {x: flipX ? SIZE - 1 - x : x, y: flipY ? SIZE - 1 - y : y};
}

function transpose({x, y}: Point, {swap}: Symmetry): Point {
	return swap ? {x: y, y: x} : {x, y};
}

function turnCell(cell: Point, symmetry: Symmetry): Point {
	return transpose(flip(cell, symmetry), symmetry);
}

function turnBoat(boat: Placement, symmetry: Symmetry): Placement {
	const cells = cellsOf(boat).map(cell => turnCell(cell, symmetry));
	const start = cells.reduce((first, cell) => (cell.x + cell.y < first.x + first.y ? cell : first));
	return placementAt(start, boat.length, boat.vertical !== symmetry.swap);
}

/** The same game, as it looks on the turned board. */
export function turnView({fleet, shots, sunk}: BattleboatsView, symmetry: Symmetry): BattleboatsView {
	return {
		fleet,
		shots: shots.map(shot => ({...turnCell(shot, symmetry), result: shot.result})),
		sunk: sunk.map(boat => turnBoat(boat, symmetry)),
	};
}

/** Where a cell of the turned board really is. */
export function turnBack(cell: Point, symmetry: Symmetry): Point {
	return flip(transpose(cell, symmetry), symmetry);
}
