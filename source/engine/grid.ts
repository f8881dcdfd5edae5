/** A location: x is the column, y the row, and `0 0` the top left. It may lie off the grid. */
export type Point = {readonly x: number; readonly y: number};

/** A copy of a caller's location, on the grid or off it. Throws a `RangeError` unless it is two whole numbers. */
export function requirePoint(point: Point | undefined): Point {
	if (point && Number.isInteger(point.x) && Number.isInteger(point.y)) return {x: point.x, y: point.y};
	throw new RangeError(`A location is two whole numbers, not ${point && formatPoint(point)}.`);
}

export function samePoint(a: Point, b: Point): boolean {
	return a.x === b.x && a.y === b.y;
}

/** A point as players type it: `3 4`. */
export function formatPoint({x, y}: Point): string {
	return `${x} ${y}`;
}

/** How many moves a chess king needs from one cell to the other. */
export function kingMoves(a: Point, b: Point): number {
	return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export type Grid = {
	/** The cells along each side. */
	readonly size: number;
	/** 0 to `size` - 1. */
	readonly axis: readonly number[];
	/** Every cell, in reading order. */
	readonly cells: readonly Point[];
	has(point: Point): boolean;
	/** A cell's place in `cells`. */
	indexOf(cell: Point): number;
	/** The cell at a place in `cells`. */
	at(index: number): Point;
	/** A value for every cell, indexed `[y][x]`. */
	map<Value>(valueAt: (cell: Point) => Value): Value[][];
};

const grids: Grid[] = [];

function makeGrid(size: number): Grid {
	const axis = Array.from({length: size}, (_, index) => index);
	return {
		size,
		axis,
		cells: axis.flatMap(y => axis.map(x => ({x, y}))),
		has: ({x, y}) => Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size && y < size,
		indexOf: ({x, y}) => y * size + x,
		at: index => ({x: index % size, y: Math.floor(index / size)}),
		map: valueAt => axis.map(y => axis.map(x => valueAt({x, y}))),
	};
}

/** The grid with this many cells a side. It is the same object each time. */
export function gridOf(size: number): Grid {
	grids[size] ??= makeGrid(size);
	return grids[size];
}
