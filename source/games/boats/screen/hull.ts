import type {Colour, Sprite} from '../../../ui/picture/pixels.js';

/** The colours of a boat's lit side, deck, shaded side, turrets and guns. A wreck has holes where turrets were. */
export type HullColours = {
	readonly lit: number;
	readonly deck: number;
	readonly shade: number;
	readonly turret: number;
	readonly gun?: number;
};

export const HULL_COLOURS = {
	afloat: {lit: 254, deck: 250, shade: 244, turret: 240, gun: 236},
	placing: {lit: 229, deck: 221, shade: 178, turret: 136, gun: 94},
	surfacing: {lit: 231, deck: 230, shade: 223, turret: 208, gun: 202},
	sinking: {lit: 246, deck: 243, shade: 240, turret: 202},
	wreck: {lit: 243, deck: 240, shade: 238, turret: 160},
} as const satisfies Record<string, HullColours>;

type Part = 'stern' | 'middle' | 'bow' | 'whole';

/** Bitmaps for cells too small for a curve, by size in pixels. `LETTERS` maps each letter to a colour. */
const SMALL_HULLS: Readonly<Record<number, Record<Part, string> | undefined>> = {
	2: {stern: 'll td', middle: 'll td', bow: 'l. td', whole: 'l. td'},
	4: {
		stern: '.... .lll .dtd .sss',
		middle: '.... llll ddtd ssss',
		bow: '.... lll. ddtd sss.',
		whole: '.... .ll. .tdd .ss.',
	},
};

const LETTERS: Readonly<Record<string, keyof HullColours | undefined>> = {l: 'lit', d: 'deck', s: 'shade', t: 'turret'};

/** The share of a cell that is water on each side, and how fast the bow widens. */
const [MARGIN, FLARE] = [1 / 5, 0.7];

/** The smallest cell, in pixels, with room for a gun. */
const GUN_SIZE = 8;

function partOf(segment: number, length: number): Part {
	if (segment === 0) return length === 1 ? 'whole' : 'stern';
	return segment === length - 1 ? 'bow' : 'middle';
}

/** The colour of one pixel of a horizontal boat. `along` counts from the start of the stern's cell. */
function curvedHull(along: number, across: number, size: number, length: number, paint: HullColours): Colour {
	const halfBeam = size / 2 - Math.floor(size * MARGIN);
	const [fromStern, fromBow] = [along - 1, length * size - 2 - along];
	const fromKeel = Math.abs(across + 0.5 - size / 2);
	const reach = Math.min(halfBeam, halfBeam - 1 + fromStern, 1 + Math.floor(fromBow * FLARE));
	if (fromStern < 0 || fromBow < 0 || fromKeel > reach) return undefined;

	const isLitSide = across < size / 2;
	if (fromKeel > reach - 1) return isLitSide ? paint.lit : paint.shade;

	const [fromTurret, radius] = [(along % size) + 0.5 - size / 2, halfBeam - 1];
	const isBarrel = size >= GUN_SIZE && isLitSide && fromKeel < 1 && fromTurret > 0 && fromTurret < radius + 2;
	if (isBarrel && paint.gun !== undefined) return paint.gun;
	return Math.hypot(fromTurret, fromKeel) <= radius ? paint.turret : paint.deck;
}

/** One segment of a boat seen from above, with its bow at the far end. */
export function hullSprite(segment: number, length: number, vertical: boolean, paint: HullColours): Sprite {
	return (x, y, size) => {
		const [along, across] = vertical ? [y, x] : [x, y];
		const small = SMALL_HULLS[size]?.[partOf(segment, length)];
		if (!small) return curvedHull(segment * size + along, across, size, length, paint);
		const name = LETTERS[small.split(' ')[across]?.[along] ?? '.'];
		return name && paint[name];
	};
}
