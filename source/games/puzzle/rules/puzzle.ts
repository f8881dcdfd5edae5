import {gridOf, type Point} from '../../../engine/grid.js';
import {cellsOf, covers, fitsBoard, isWithin, type Placement, segmentAt} from '../../boats/placement.js';

export const LEVELS = ['easy', 'normal', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/** Each level's cells a side, and its boats, longest first. */
export const BOARDS: Record<Level, {readonly size: number; readonly fleet: readonly number[]}> = {
	easy: {size: 6, fleet: [3, 2, 2, 1, 1, 1]},
	normal: {size: 8, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1]},
	hard: {size: 10, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]},
};

export type Options = {readonly level: Level};

/** The solution, and which of its cells are given. */
export type Layout = {readonly boats: readonly Placement[]; readonly clues: readonly Point[]};

/** A part of a boat: a whole one-cell boat, a middle, or an end. */
export type Piece = 'single' | 'middle' | 'top' | 'bottom' | 'left' | 'right';

export type Clue = Point & {readonly kind: Piece | 'water'};

/** All that the player is told. `--json` prints it, so its fields must stay stable. */
export type Puzzle = {
	readonly size: number;
	readonly fleet: readonly number[];
	/** The boat cells in each row, from the top, and in each column, from the left. */
	readonly rows: readonly number[];
	readonly columns: readonly number[];
	readonly clues: readonly Clue[];
};

/** What lies on a cell of a solution. */
function kindAt(boats: readonly Placement[], cell: Point): Clue['kind'] {
	const boat = boats.find(other => covers(other, cell));
	if (!boat) return 'water';
	if (boat.length === 1) return 'single';
	const segment = segmentAt(boat, cell);
	if (segment === 0) return boat.vertical ? 'top' : 'left';
	if (segment === boat.length - 1) return boat.vertical ? 'bottom' : 'right';
	return 'middle';
}

export function puzzleOf(level: Level, {boats, clues}: Layout): Puzzle {
	const {axis} = gridOf(BOARDS[level].size);
	const cells = boats.flatMap(cellsOf);
	return {
		...BOARDS[level],
		rows: axis.map(y => cells.filter(cell => cell.y === y).length),
		columns: axis.map(x => cells.filter(cell => cell.x === x).length),
		clues: clues.map(({x, y}) => ({x, y, kind: kindAt(boats, {x, y})})),
	};
}

export const touch = (a: Placement, b: Placement): boolean => isWithin(a, b, 1);

/** Throws a `RangeError` unless the layout holds the level's fleet, on its board, with no boats touching. */
export function requireLegal(level: Level, {boats, clues}: Layout): void {
	const {size, fleet} = BOARDS[level];
	const grid = gridOf(size);
	if (boats.map(boat => boat.length).join() !== fleet.join())
		throw new RangeError(`The fleet at level ${level} is ${fleet.join(' ')}.`);
	if (!boats.every(boat => fitsBoard(boat, grid)) || !clues.every(grid.has))
		throw new RangeError('A boat or a clue is off the board.');
	if (boats.some((boat, index) => boats.slice(0, index).some(other => touch(boat, other))))
		throw new RangeError('Two boats touch.');
}
