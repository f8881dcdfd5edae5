import type {Point} from '../../../engine/grid.js';
import {drawn, layer, radiusOf, ring, type Sprite, speckle} from '../../picture/pixels.js';

/** Water that has been shot. */
export const DEEP = 17;

/** The two colours of the sea's squares, and of a wave on each. */
const SEAS = [
	{water: 25, wave: 32},
	{water: 24, wave: 31},
] as const;

const seaAt = ({x, y}: Point): (typeof SEAS)[number] => SEAS[(x + y) % 2 === 0 ? 0 : 1];

/** The colour of a cell that has not been shot. */
export function waterAt(cell: Point): number {
	return seaAt(cell).water;
}

/** A small wave, on about one cell in three. The smallest cells have no room for it. */
export function waveAt(cell: Point): Sprite | undefined {
	const chance = speckle(cell.x, cell.y);
	if (chance % 3 !== 0) return undefined;
	return (x, y, size) => {
		if (size < 6) return undefined;
		const [along, row] = [x - 1 - (chance % (size - 5)), y - 1 - ((chance % 7) % (size - 3))];
		if (size < 8) return row === 0 && along >= 0 && along < 2 ? seaAt(cell).wave : undefined;
		const isCrest = along === 1 || along === 2;
		return along >= 0 && along < 4 && row === (isCrest ? 0 : 1) ? seaAt(cell).wave : undefined;
	};
}

/** The ripple that a miss leaves. */
export const RIPPLE: Sprite = drawn(
	{o: 110, d: 25},
	'.. ..',
	'.... .oo. .oo. ....',
	'...... ..oo.. .o..o. .o..o. ..oo.. ......',
	'........ ...oo... ..o..o.. .o.dd.o. .o.dd.o. ..o..o.. ...oo... ........',
	`.......... ....dd.... ..dooood.. ..o....o.. .do.dd.od.
	 .do.dd.od. ..o....o.. ..dooood.. ....dd.... ..........`,
);

/** A burning hit. */
export const FIRE: Sprite = drawn(
	{r: 160, o: 208, y: 220, w: 230},
	'oy yr',
	'.r.. .or. oyyo rwyr',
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

const rays: Sprite = (x, y, size) => (x === y || x + y === size - 1 ? 208 : undefined);

/** A hit, frame by frame: a flash that bursts and leaves a fire. */
export const BURST: readonly Sprite[] = [
	layer(ring(226, 0, 0.8), ring(231, 0, 0.5)),
	layer(rays, ring(208, 0, 1.1), ring(226, 0, 0.8), ring(231, 0, 0.45)),
	layer(ring(160, 0, 1.1), rays, ring(208, 0, 0.75), ring(220, 0, 0.4)),
	layer((x, y, size) => (radiusOf(x, y, size) > 0.9 && (x + y) % 3 === 0 ? 202 : undefined), FIRE),
];

/** A cross, for a place where a boat cannot go. */
export const CROSS: Sprite = (x, y, size) => (x === y || x + y === size - 1 ? 231 : undefined);

/** The colours of a boat's lit side, deck, shaded side, turrets and guns. A wreck has holes where turrets were. */
export type Paintwork = {
	readonly lit: number;
	readonly deck: number;
	readonly shade: number;
	readonly turret: number;
	readonly gun?: number;
};

/** Every state that a boat is drawn in. */
export const PAINTWORK = {
	afloat: {lit: 254, deck: 250, shade: 244, turret: 240, gun: 236},
	placing: {lit: 229, deck: 221, shade: 178, turret: 136, gun: 94},
	surfacing: {lit: 231, deck: 230, shade: 223, turret: 208, gun: 202},
	sinking: {lit: 246, deck: 243, shade: 240, turret: 202},
	wreck: {lit: 242, deck: 239, shade: 237, turret: 88},
} as const satisfies Record<string, Paintwork>;

/** One segment of a boat seen from above, with its bow at the far end. */
export function hullSprite(segment: number, length: number, vertical: boolean, paint: Paintwork): Sprite {
	return (x, y, size) => {
		const [along, across] = vertical ? [y, x] : [x, y];
		const margin = size < 4 ? 0 : Math.max(1, Math.floor(size / 5));
		const halfBeam = size / 2 - margin;
		const fromKeel = Math.abs(across + 0.5 - size / 2);
		const fromStern = segment * size + along - (size < 4 ? 0 : 1);
		const fromBow = (length - segment) * size - 1 - along - (size < 6 ? 0 : 1);
		const reach = Math.min(halfBeam, halfBeam - 1 + fromStern + (size < 6 ? 1 : 0), 1 + Math.floor(fromBow * 0.7));
		if (fromStern < 0 || fromBow < 0 || fromKeel > reach) return undefined;
		if (size < 4) return paint.gun === undefined && along === across ? paint.turret : paint.deck;

		const fromMiddle = along + 0.5 - size / 2;
		const turret = Math.max(1, halfBeam - 1);
		if (size === 4) return across === 1 ? paint.lit : along === 2 ? paint.turret : paint.deck;
		if (fromKeel > reach - 1) return across < size / 2 ? paint.lit : paint.shade;
		if (
			paint.gun !== undefined &&
			size > 6 &&
			fromKeel < 1 &&
			across < size / 2 &&
			fromMiddle > 0 &&
			fromMiddle < turret + 2
		)
			return paint.gun;
		return Math.hypot(fromMiddle, fromKeel) <= turret ? paint.turret : paint.deck;
	};
}
