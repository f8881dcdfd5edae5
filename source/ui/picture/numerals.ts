import {drawPicture} from './pixels.js';

const NUMERALS = [
	'.###. ##.## ##.## ##.## ##.## .###.',
	'..##. .###. ..##. ..##. ..##. .####',
	'####. ...## ..##. .##.. ##... #####',
	'####. ...## .###. ...## ...## ####.',
	'##.## ##.## ##.## ##### ...## ...##',
	'##### ##... ####. ...## ...## ####.',
	'.###. ##... ####. ##.## ##.## .###.',
	'##### ...## ..##. ..##. .##.. .##..',
	'.###. ##.## .###. ##.## ##.## .###.',
	'.###. ##.## ##.## .#### ...## .###.',
].map(numeral => numeral.split(' '));

const [PITCH, HEIGHT] = [6, 6];

/** From the top of a numeral to its foot. */
const GOLD = [214, 214, 208, 208, 202, 202];

/** A whole number as a picture, three rows high for each step of `scale`. */
export function drawNumber(value: number, scale: number): string[] {
	const digits = [...String(value)].map(Number);
	return drawPicture(digits.length * PITCH * scale, HEIGHT * scale, (x, y) => {
		const [column, row] = [Math.floor(x / scale), Math.floor(y / scale)];
		const numeral = NUMERALS[digits[Math.floor(column / PITCH)] ?? 0];
		return numeral?.[row]?.[column % PITCH] === '#' ? GOLD[row] : undefined;
	});
}
