import {bitmapSprite, layer, radiusOf, ring, type Sprite} from '../../../ui/picture/pixels.js';
import {RIPPLE} from '../../boats/screen/water.js';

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
