import type {Size} from '../window.js';
import {drawPicture} from './pixels.js';

/** Each character's rows of pixels, from the top. */
const FONT: Readonly<Record<string, string>> = {
	0: '.###. ##.## ##.## ##.## ##.## .###.',
	1: '..##. .###. ..##. ..##. ..##. .####',
	2: '####. ...## ..##. .##.. ##... #####',
	3: '####. ...## .###. ...## ...## ####.',
	4: '##.## ##.## ##.## ##### ...## ...##',
	5: '##### ##... ####. ...## ...## ####.',
	6: '.###. ##... ####. ##.## ##.## .###.',
	7: '##### ...## ..##. ..##. .##.. .##..',
	8: '.###. ##.## .###. ##.## ##.## .###.',
	9: '.###. ##.## ##.## .#### ...## .###.',
	':': '.. ## .. .. ## ..',
	A: '.###. ##.## ##.## ##### ##.## ##.##',
	B: '####. ##.## ####. ##.## ##.## ####.',
	C: '.#### ##... ##... ##... ##... .####',
	D: '####. ##.## ##.## ##.## ##.## ####.',
	E: '##### ##... ####. ##... ##... #####',
	F: '##### ##... ####. ##... ##... ##...',
	G: '.#### ##... ##.## ##.## ##.## .####',
	H: '##.## ##.## ##### ##.## ##.## ##.##',
	I: '## ## ## ## ## ##',
	J: '...## ...## ...## ...## ##.## .###.',
	K: '##.## ##.## ####. ##.## ##.## ##.##',
	L: '##... ##... ##... ##... ##... #####',
	M: '##...## ###.### ####### ##.#.## ##...## ##...##',
	N: '##..## ###.## ###### ##.### ##..## ##..##',
	O: '.###. ##.## ##.## ##.## ##.## .###.',
	P: '####. ##.## ##.## ####. ##... ##...',
	Q: '.###. ##.## ##.## ##.## ####. .####',
	R: '####. ##.## ##.## ####. ##.## ##.##',
	S: '.#### ##... ####. .#### ...## ####.',
	T: '###### ..##.. ..##.. ..##.. ..##.. ..##..',
	U: '##.## ##.## ##.## ##.## ##.## .###.',
	V: '##.## ##.## ##.## ##.## .###. ..#..',
	W: '##...## ##...## ##.#.## ####### ###.### ##...##',
	X: '##.## ##.## .###. .###. ##.## ##.##',
	Y: '##..## ##..## .####. ..##.. ..##.. ..##..',
	Z: '##### ...## ..##. .##.. ##... #####',
};

const SPACE = '.. .. .. .. .. ..';

/** Gradients for large text, from the top of a letter to the bottom. Each is legible on dark and light backgrounds. */
export const INKS = {
	gold: [214, 214, 208, 208, 202, 202],
	water: [39, 39, 33, 33, 27, 27],
	flame: [208, 202, 202, 196, 196, 160],
	paint: [207, 201, 201, 165, 165, 129],
} as const;

export type Lettering = {readonly text: string; readonly ink: keyof typeof INKS};

/** The height of lettering at scale 1, in rows. */
export const LETTER_ROWS = 3;

function pixelRowsOf(text: string): string[] {
	const letters = [...text.toUpperCase()].map(character => (FONT[character] ?? SPACE).split(' '));
	return Array.from({length: 2 * LETTER_ROWS}, (_, y) => letters.map(rows => rows[y]).join('.'));
}

/** The words as a picture, with each pixel `scale` times its size. */
function drawLettering({text, ink}: Lettering, scale: number): string[] {
	const rows = pixelRowsOf(text);
	return drawPicture((rows[0]?.length ?? 0) * scale, rows.length * scale, (x, y) => {
		const row = Math.floor(y / scale);
		return rows[row]?.[Math.floor(x / scale)] === '#' ? INKS[ink][row] : undefined;
	});
}

/** Draws the text as large as fits. Returns no rows if it does not fit at all. */
export function fitLettering(lettering: Lettering, {columns, rows}: Size): string[] {
	const width = pixelRowsOf(lettering.text)[0]?.length ?? 0;
	return drawLettering(lettering, Math.max(0, Math.floor(Math.min(columns / width, rows / LETTER_ROWS))));
}
