import type {Point} from '../../../engine/grid.js';
import {bitmapSprite, cellNoise, layer, radiusOf, ring, type Sprite} from '../../../ui/picture/pixels.js';

/** Water that has been shot. */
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

export const FIRE: Sprite = bitmapSprite(
	{r: 160, o: 208, y: 220, w: 230},
	'ro oy',
	'.r.. ror. oyor .yy.',
	'..r... .ror.r .roor. royyor roywor .ryyr.',
	'...r.... ...rr.r. ..ror... .rroorr. .rooyor. rooyyoor royywyor .roywor.',
	`....r..... ....rr..r. .r.ror.... ...roor.r. ..rrooorr.
	 .rrooyoor. .rooyyyoor rooyywyyor .royywwyor ..roywyor.`,
);

/** A miss, frame by frame: a column of water that spreads and falls. */
export const SPLASH: readonly Sprite[] = [
	ring(231, 0, 0.4),
	layer(ring(159, 0, 0.85), ring(231, 0, 0.5)),
	layer(ring(231, 0.6, 1), ring(117, 0, 0.36)),
	layer(ring(74, 0.75, 1.1), RIPPLE),
];

function diagonals(colour: number): Sprite {
	return (x, y, size) => (x === y || x + y === size - 1 ? colour : undefined);
}

const rays = diagonals(208);
const sparks: Sprite = (x, y, size) => (radiusOf(x, y, size) > 0.9 && (x + y) % 3 === 0 ? 202 : undefined);

/** A hit, frame by frame: a flash that bursts and leaves a fire. */
export const BURST: readonly Sprite[] = [
	layer(ring(226, 0, 0.8), ring(231, 0, 0.5)),
	layer(rays, ring(208, 0, 1.1), ring(226, 0, 0.8), ring(231, 0, 0.45)),
	layer(ring(160, 0, 1.1), rays, ring(208, 0, 0.75), ring(220, 0, 0.4)),
	layer(sparks, FIRE),
];

/** A cross, for a place where a boat cannot go. */
export const CROSS: Sprite = diagonals(231);

export {HULL_COLOURS, type HullColours, hullSprite} from './hull.js';
