import {type Point, SIZE} from '../../engine/grid.js';

/** The nearest point within the limits, by default the grid's. */
export function clampPoint({x, y}: Point, limit: Point = {x: SIZE - 1, y: SIZE - 1}): Point {
	return {x: Math.max(0, Math.min(limit.x, x)), y: Math.max(0, Math.min(limit.y, y))};
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
	left: [-1, 0],
	right: [1, 0],
	up: [0, -1],
	down: [0, 1],
	home: [-SIZE, 0],
	end: [SIZE, 0],
	'page-up': [0, -SIZE],
	'page-down': [0, SIZE],
};

/** Where a command takes the cursor, stopping at the edges; undefined if it is not a move. */
export function moveCursor({x, y}: Point, command: string): Point | undefined {
	const step = STEPS[command];
	return step && clampPoint({x: x + step[0], y: y + step[1]});
}
