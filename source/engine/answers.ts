import type {Point} from './grid.js';
import {Problem} from './problem.js';
import {quote} from './text.js';

/** Splits typed text into lower-case words and numbers, so that `(3, 4) O` and `3 4o` both give `3`, `4`, `o`. */
export function tokenize(text: string): string[] {
	return text
		.normalize('NFKC')
		.toLowerCase()
		.replace(/[\u2010-\u2015\u2212]/g, '-')
		.split(/[\s,;()[\]"\u200b\u201c\u201d]+|(?<=\d)(?=[a-z])/)
		.filter(token => token !== '');
}

/** The whole number that a token spells, if it spells one. Huge ones stop at the largest exact integer. */
export function parseInteger(token: string | undefined): number | undefined {
	if (token === undefined || !/^[+-]?\d+$/.test(token)) return undefined;
	// Adding 0 turns -0 into 0.
	return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, Number(token))) + 0;
}

/** Exactly two whole numbers, on the grid or off it. */
export function parsePoint(tokens: readonly string[]): Point | Problem {
	const [x, y] = tokens.map(parseInteger);
	if (x !== undefined && y !== undefined && tokens.length === 2) return {x, y};
	return new Problem(`${quote(tokens.join(' '))} is not a location. Enter two whole numbers, x then y.`);
}

/** The word that a token spells in full or by its first letter. */
export function matchWord<Word extends string>(token: string | undefined, words: readonly Word[]): Word | undefined {
	return words.find(word => token === word || token === word[0]);
}

/** `y`, `yes`, `n` or `no`. */
export function parseYesNo([token]: readonly string[]): boolean | Problem {
	const word = matchWord(token, ['yes', 'no']);
	return word ? word === 'yes' : new Problem('Wrong choice. Enter Y or N.');
}
