import {drawPicture} from '../../../ui/picture/pixels.js';

/** A side view of a boat at one size. Each bitmap is rows of palette letters separated by spaces. */
export type Silhouette = {
	readonly cellWidth: number;
	readonly rows: number;
	readonly stern: string;
	/** The bitmaps for the middle cells, used alternately. */
	readonly middles: readonly string[];
	readonly bow: string;
};

/** The silhouette that takes one row, and the same columns as the handout's art. */
export const SMALL_SILHOUETTE: Silhouette = {
	cellWidth: 3,
	rows: 1,
	stern: '.c. hhh',
	middles: ['.c. hhh'],
	bow: '.c. hhh',
};

/** Every silhouette, the largest first. */
export const SILHOUETTES: readonly Silhouette[] = [
	{
		cellWidth: 8,
		rows: 3,
		stern: '........ .gggcc.. ...cccc. hhhhhhhh .hhhwhhh ..kkkkkk',
		middles: [
			'..cccc.. .cwcwcc. .cccccc. hhhhhhhh hhhhwhhh kkkkkkkk',
			'..f..f.. ..c..c.. .cccccc. hhhhhhhh hhhhwhhh kkkkkkkk',
		],
		bow: '........ .ccggg.. cccc...h hhhhhhhh hhwhhhh. kkkkk...',
	},
	{
		cellWidth: 5,
		rows: 2,
		stern: '.ggc. ..ccc hhhhh .kkkk',
		middles: ['.cc.. .cwc. hhhhh kkkkk', '..f.. .ccc. hhhhh kkkkk'],
		bow: '.cgg. ccc.. hhhhh kkk..',
	},
	SMALL_SILHOUETTE,
];

/** Colours of cabins, guns, funnels, windows, hull and keel, legible on dark and light. A wreck is only the hull. */
const AFLOAT: Readonly<Record<string, number>> = {c: 247, g: 243, f: 166, w: 221, h: 67, k: 60};
const WRECKED: Readonly<Record<string, number>> = {h: 131, k: 95};

/** A boat from the side, as rows of styled text. */
export function drawSilhouette(silhouette: Silhouette, length: number, isSunk: boolean): string[] {
	const {cellWidth, rows, stern, middles, bow} = silhouette;
	const cells = Array.from({length}, (_, cell) => {
		if (cell === length - 1) return bow.split(' ');
		return (cell === 0 ? stern : (middles[cell % middles.length] ?? stern)).split(' ');
	});
	const palette = isSunk ? WRECKED : AFLOAT;
	const letterAt = (x: number, y: number): string => cells[Math.floor(x / cellWidth)]?.[y]?.[x % cellWidth] ?? '.';
	return drawPicture(length * cellWidth, 2 * rows, (x, y) => palette[letterAt(x, y)]);
}
