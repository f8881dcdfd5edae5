// A puzzle's board, laid out for quick reasoning. A cell here is its index in the grid's reading order.
import {type Grid, gridOf, type Point} from '../../../engine/grid.js';
import {cellsOf, type Placement, placementsOn} from '../../boats/placement.js';
import type {Piece, Puzzle} from './puzzle.js';

export const MARKS = ['boat', 'water', 'clear'] as const;

export type Mark = (typeof MARKS)[number];

export type Marks = readonly Mark[];

export type Line = {readonly name: 'row' | 'column'; readonly cells: readonly number[]; readonly count: number};

/** A placement with its cells, those that would lengthen it, and all those that touch it. */
export type Place = Placement & Readonly<Record<'cells' | 'ends' | 'around', readonly number[]>>;

type Offset = readonly [x: number, y: number];

const UP: Offset = [0, -1];
const DOWN: Offset = [0, 1];
const LEFT: Offset = [-1, 0];
const RIGHT: Offset = [1, 0];
export const ACROSS = [LEFT, RIGHT];
export const UPRIGHT = [UP, DOWN];
const SIDES = [...ACROSS, ...UPRIGHT];
const CORNERS = [-1, 1].flatMap(y => [-1, 1].map((x): Offset => [x, y]));

/** The sides on which each piece's boat may go on. */
const OPEN_SIDES: Record<Piece, readonly Offset[]> = {
	single: [],
	middle: SIDES,
	top: [DOWN],
	bottom: [UP],
	left: [RIGHT],
	right: [LEFT],
};

/** The cells at these offsets from a point, where they are on the grid. */
export function neighbours(grid: Grid, {x, y}: Point, offsets: readonly Offset[]): number[] {
	const points = offsets.map(([across, down]) => ({x: x + across, y: y + down}));
	return points.filter(grid.has).map(grid.indexOf);
}

function placeOf(grid: Grid, boat: Placement): Place {
	const points = cellsOf(boat);
	const cells = points.map(grid.indexOf);
	const beside = (offsets: readonly Offset[]): number[] =>
		[...new Set(points.flatMap(point => neighbours(grid, point, offsets)))].filter(cell => !cells.includes(cell));
	const ends = beside(boat.length === 1 ? SIDES : boat.vertical ? UPRIGHT : ACROSS);
	return {...boat, cells, ends, around: beside([...SIDES, ...CORNERS])};
}

/** What follows from a board's size and fleet alone. Each list is indexed by cell. */
type Geometry = {
	/** The diagonal neighbours. */
	readonly corners: readonly (readonly number[])[];
	/** The places that start there, for each of the fleet's lengths. */
	readonly places: readonly (readonly Place[])[];
};

const geometries = new Map<string, Geometry>();

function geometryOf(grid: Grid, fleet: readonly number[]): Geometry {
	const key = `${fleet} on ${grid.size}`;
	const known = geometries.get(key);
	if (known) return known;
	const places = grid.cells.map((): Place[] => []);
	for (const length of new Set(fleet)) {
		for (const boat of placementsOn(grid, length)) places[grid.indexOf(boat)]?.push(placeOf(grid, boat));
	}
	const geometry = {places, corners: grid.cells.map(cell => neighbours(grid, cell, CORNERS))};
	geometries.set(key, geometry);
	return geometry;
}

/** A given part of a boat, with the cells beside it that its shape leaves `open`, and those that it makes `water`. */
type GivenPiece = Point & {
	readonly kind: Piece;
	readonly cell: number;
	readonly open: readonly number[];
	readonly water: readonly number[];
};

export type Board = Geometry & {
	readonly puzzle: Puzzle;
	readonly grid: Grid;
	/** The rows, and then the columns. */
	readonly lines: readonly Line[];
	readonly pieces: readonly GivenPiece[];
	/** The marks at the start. */
	readonly given: Marks;
};

export function boardOf(puzzle: Puzzle): Board {
	const {size, fleet, rows, columns, clues} = puzzle;
	const grid = gridOf(size);
	const given = grid.cells.map((): Mark => 'clear');
	for (const clue of clues) given[grid.indexOf(clue)] = clue.kind === 'water' ? 'water' : 'boat';
	const pieces = clues.flatMap(clue => {
		if (clue.kind === 'water') return [];
		const open = neighbours(grid, clue, OPEN_SIDES[clue.kind]);
		const water = neighbours(grid, clue, [...SIDES, ...CORNERS]).filter(cell => !open.includes(cell));
		return {...clue, kind: clue.kind, cell: grid.indexOf(clue), open, water};
	});
	const lines = [
		...rows.map((count, y): Line => ({name: 'row', count, cells: grid.axis.map(x => y * size + x)})),
		...columns.map((count, x): Line => ({name: 'column', count, cells: grid.axis.map(y => y * size + x)})),
	];
	return {...geometryOf(grid, fleet), puzzle, grid, lines, pieces, given};
}

/** Whether any of the cells has this mark. */
export function hasMark(marks: Marks, cells: readonly number[], mark: Mark): boolean {
	for (const cell of cells) if (marks[cell] === mark) return true;
	return false;
}

/** How many of the cells have this mark. */
export function tally(marks: Marks, cells: readonly number[], mark: Mark): number {
	let count = 0;
	for (const cell of cells) if (marks[cell] === mark) count++;
	return count;
}

/** The boat cells that a line still needs. It is negative if the line has too many. */
export const needOf = ({cells, count}: Line, marks: Marks): number => count - tally(marks, cells, 'boat');

/** The row and the column through a cell. */
export function linesAt({lines, grid: {size}}: Board, cell: number): Line[] {
	return [lines[Math.floor(cell / size)], lines[size + (cell % size)]].filter(line => line !== undefined);
}

/** The boats that are marked in full: they touch no other, and cannot grow. They may still be wrong. */
export function finishedBoats({puzzle: {fleet}, places, pieces}: Board, marks: Marks): Place[] {
	const isClosed = (cell: number): boolean => marks[cell] === 'water' || pieces.some(({water}) => water.includes(cell));
	const isFinished = ({length, cells, ends, around}: Place): boolean =>
		tally(marks, cells, 'boat') === length &&
		!hasMark(marks, around, 'boat') &&
		(length === fleet[0] || ends.every(isClosed));
	return places
		.map((from, cell) => (marks[cell] === 'boat' ? from.find(isFinished) : undefined))
		.filter(boat => boat !== undefined);
}

/** Every cell's mark in a solution. */
export function marksOf(grid: Grid, boats: readonly Placement[]): Marks {
	const cells = new Set(boats.flatMap(cellsOf).map(grid.indexOf));
	return grid.cells.map((_, cell) => (cells.has(cell) ? 'boat' : 'water'));
}
