import {drawPicture} from '../../../ui/picture/pixels.js';

/** A way to draw boats from the side: the size of each cell, and its drawings, a row of pixels a word. */
export type Silhouette = {
	readonly pitch: number;
	readonly rows: number;
	readonly stern: string;
	/** The cells between the ends, which take turns. */
	readonly waists: readonly string[];
	readonly bow: string;
};

/** The silhouette that takes one row, and the same columns as the handout's art. */
export const SMALL_SILHOUETTE: Silhouette = {pitch: 3, rows: 1, stern: '.c. hhh', waists: ['.c. hhh'], bow: '.c. hhh'};

/** Every silhouette, the largest first. */
export const SILHOUETTES: readonly Silhouette[] = [
	{
		pitch: 8,
		rows: 3,
		stern: '........ .gggcc.. ...cccc. hhhhhhhh .hhhwhhh ..kkkkkk',
		waists: [
			'..cccc.. .cwcwcc. .cccccc. hhhhhhhh hhhhwhhh kkkkkkkk',
			'..f..f.. ..c..c.. .cccccc. hhhhhhhh hhhhwhhh kkkkkkkk',
		],
		bow: '........ .ccggg.. cccc...h hhhhhhhh hhwhhhh. kkkkk...',
	},
	{
		pitch: 5,
		rows: 2,
		stern: '.ggc. ..ccc hhhhh .kkkk',
		waists: ['.cc.. .cwc. hhhhh kkkkk', '..f.. .ccc. hhhhh kkkkk'],
		bow: '.cgg. ccc.. hhhhh kkk..',
	},
	SMALL_SILHOUETTE,
];

/** Cabins, guns, funnels, windows, hull and keel. A wreck is the hull alone. Each reads on dark and on light. */
const AFLOAT: Readonly<Record<string, number>> = {c: 247, g: 243, f: 166, w: 221, h: 67, k: 60};
const WRECKED: Readonly<Record<string, number>> = {h: 131, k: 95};

/** A boat from the side, as rows of styled text. */
export function drawSilhouette(
	{pitch, rows, stern, waists, bow}: Silhouette,
	length: number,
	isSunk: boolean,
): string[] {
	const cells = Array.from({length}, (_, cell) => {
		if (cell === length - 1) return bow.split(' ');
		return (cell === 0 ? stern : (waists[cell % waists.length] ?? stern)).split(' ');
	});
	const palette = isSunk ? WRECKED : AFLOAT;
	return drawPicture(
		length * pitch,
		2 * rows,
		(x, y) => palette[cells[Math.floor(x / pitch)]?.[y]?.[x % pitch] ?? '.'],
	);
}
