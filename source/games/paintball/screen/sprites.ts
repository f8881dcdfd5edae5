import type {Point} from '../../../engine/grid.js';
import {bitmapSprite, cellNoise, layer, ring, type Sprite} from '../../../ui/picture/pixels.js';

const isEven = ({x, y}: Point): boolean => (x + y) % 2 === 0;

export function grassAt(cell: Point): number {
	return isEven(cell) ? 22 : 28;
}

/** A tuft, on about one cell in four. The smallest cells have no room for it. */
export function tuftAt(cell: Point): Sprite | undefined {
	const noise = cellNoise(cell.x, cell.y);
	if (noise % 4 !== 0) return undefined;
	return (x, y, size) => {
		const [across, down] = [x - 2 - ((noise % 5) % (size - 4)), y - 2 - ((noise % 7) % (size - 4))];
		const isBlade = size >= 6 && Math.abs(across) <= 1 && down === (across === 0 ? 1 : 0);
		return isBlade ? (isEven(cell) ? 28 : 34) : undefined;
	};
}

/** The paint colours, used in rotation. */
export const PAINTS = [201, 214, 226, 213];

export function splatOf(paint: number): Sprite {
	return bitmapSprite(
		{p: paint, w: 231},
		'p. pp',
		'.p.p .ppp ppp. p.p.',
		'.p..p. ..ppp. pppwp. .ppppp .ppp.. p..p.p',
		'.p...p.. ...p.p.p ..pppp.. ppppwpp. .ppppppp ..pppp.. .pp.pp.p p....p..',
		`.p....p... ....p.p..p ...pppp... p.pppppp.. .ppppwwppp
		 ..ppppwp.. .ppppppp.p pp.pppp... ...p..pp.. .p.p...p.p`,
	);
}

/** Paint in flight and landing, frame by frame. */
export function splashOf(paint: number): Sprite[] {
	return [
		ring(paint, 0, 0.4),
		layer(ring(paint, 0, 0.8), ring(231, 0, 0.36)),
		ring(paint, 0, 1.1),
		layer(ring(paint, 0.9, 1), splatOf(paint)),
	];
}

/** A search, frame by frame: a ring that widens. */
export const SWEEP: readonly Sprite[] = [
	ring(230, 0, 0.4),
	ring(230, 0.4, 0.8),
	ring(230, 0.7, 1.05),
	ring(187, 0.95, 1.3),
];

/** The footprints of a search that found nobody. */
export const FOOTPRINTS: Sprite = bitmapSprite(
	{f: 223},
	'f. .f',
	'.f.. .f.f ...f ....',
	'...... .f.... .f..f. ....f. .f.... ....f.',
	'........ .ff..... .ff..... .ff..ff. .....ff. .ff..ff. ........ .....ff.',
	`.......... ..ff...... ..ff...... ..ff..ff.. ......ff..
	 ..ff..ff.. .......... ......ff.. .......... ..........`,
);

/** The partner, who waves. */
export const PARTNER: Sprite = bitmapSprite(
	{h: 94, s: 223, c: 51, l: 33, e: 16},
	'ss cc',
	'.ss. cccc .cc. .ll.',
	's.hh.s c.ss.c .cccc. ..cc.. ..ll.. .l..l.',
	'...hh... s..ss..s c..ss..c .cccccc. ..cccc.. ..cccc.. ..l..l.. ..l..l..',
	`...hhhh... s..esse..s c..ssss..c .c..ss..c. ..cccccc..
	 ...cccc... ...cccc... ...llll... ...l..l... ..ll..ll..`,
);

/** The opponent, who is masked and armed. */
export const OPPONENT: Sprite = bitmapSprite(
	{m: 16, v: 231, c: 208, g: 252, l: 94},
	'mv cc',
	'.mv. ccgg .cc. .ll.',
	'.mmm.. .mvv.. .ccggg .ccc.. .lll.. .l.l..',
	'..mmm... ..mvv... ..mmm.g. .cccgggg .ccccg.. ..ccc... ..l.l... .ll.ll..',
	`..mmmm.... ..mvvv.... ..mmmm.gg. ...cc..gg. .ccccggggg
	 .cccccg... ..cccc.... ..llll.... ..l..l.... .ll..ll...`,
);

/** Where the opponent may be: a target, on a bright background. */
export const TARGET: Sprite = bitmapSprite(
	{t: 94},
	't. .t',
	'.... .tt. .tt. ....',
	'...... ..tt.. .t..t. .t..t. ..tt.. ......',
	'........ ...tt... ..t..t.. .t....t. .t....t. ..t..t.. ...tt... ........',
	`.......... .......... ...tttt... ..t....t.. ..t....t..
	 ..t....t.. ..t....t.. ...tttt... .......... ..........`,
);

/** Where the partner may be: a dot. */
export const DOT: Sprite = (x, y, size) => {
	const isMiddle = (at: number): boolean => at === size / 2 || (size > 4 && at === size / 2 - 1);
	return isMiddle(x) && isMiddle(y) ? 45 : undefined;
};
