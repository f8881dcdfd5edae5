import type {Point} from '../../../engine/grid.js';
import {bitmapSprite, cellNoise, type Sprite} from '../../../ui/picture/pixels.js';

/** Water that is known to hold no boat. */
export const DEEP = 17;

/** The two colours of the sea's squares, and of a wave on each. */
const SEAS = [
	{water: 25, wave: 32},
	{water: 24, wave: 31},
] as const;

const seaAt = ({x, y}: Point): (typeof SEAS)[number] => SEAS[(x + y) % 2 === 0 ? 0 : 1];

export function waterAt(cell: Point): number {
	return seaAt(cell).water;
}

/** A wave in a cell of at least this many pixels, the largest first. The smallest cells have no room for one. */
const WAVES = [
	{leastSize: 8, rows: ['.ww.', 'w..w']},
	{leastSize: 6, rows: ['ww']},
];

/** A small wave, on about one cell in three. */
export function waveAt(cell: Point): Sprite | undefined {
	const noise = cellNoise(cell.x, cell.y);
	if (noise % 3 !== 0) return undefined;
	return (x, y, size) => {
		const rows = WAVES.find(({leastSize}) => size >= leastSize)?.rows;
		if (!rows?.[0]) return undefined;
		// It keeps a pixel away from each edge.
		const left = 1 + (noise % (size - rows[0].length - 1));
		const top = 1 + (Math.floor(noise / size) % (size - rows.length - 1));
		return rows[y - top]?.[x - left] === 'w' ? seaAt(cell).wave : undefined;
	};
}

export const RIPPLE: Sprite = bitmapSprite(
	{o: 110, d: 25},
	'.. .o',
	'.... .oo. .oo. ....',
	'...... ..oo.. .o..o. .o..o. ..oo.. ......',
	'........ ...oo... ..o..o.. .o.dd.o. .o.dd.o. ..o..o.. ...oo... ........',
	`.......... ....dd.... ..dooood.. ..o....o.. .do.dd.od.
	 .do.dd.od. ..o....o.. ..dooood.. ....dd.... ..........`,
);
