import type {Grid, Point} from '../engine/grid.js';

/** Clamps a point to the rectangle from `0 0` to `limit`. */
export function clampPoint({x, y}: Point, limit: Point): Point {
	return {x: Math.max(0, Math.min(limit.x, x)), y: Math.max(0, Math.min(limit.y, y))};
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
	left: [-1, 0],
	right: [1, 0],
	up: [0, -1],
	down: [0, 1],
	'wheel-up': [0, -1],
	'wheel-down': [0, 1],
	home: [-Infinity, 0],
	end: [Infinity, 0],
	'page-up': [0, -Infinity],
	'page-down': [0, Infinity],
};

/** Where a command takes the cursor, stopping at the grid's edges; undefined if it is not a move. */
export function moveCursor({x, y}: Point, command: string, {size}: Grid): Point | undefined {
	const step = STEPS[command];
	return step && clampPoint({x: x + step[0], y: y + step[1]}, {x: size - 1, y: size - 1});
}
