import {matchWord, parsePoint} from '../../engine/answers.js';
import type {Point} from '../../engine/grid.js';
import {Problem} from '../../engine/problem.js';
import {FIELD} from './rules/field.js';
import {Intent} from './rules/rules.js';

/** A cell of the field. Anything else gets the handout's refusal. */
export function parseGuess(tokens: readonly string[]): Point | Problem {
	const point = parsePoint(tokens);
	return point instanceof Problem || !FIELD.has(point) ? new Problem('Invalid Guess. Enter again') : point;
}

/** `o`, `opponent`, `p` or `partner`. */
export function parseIntent([token]: readonly string[]): Intent | Problem {
	const word = matchWord(token, ['opponent', 'partner']);
	if (!word) return new Problem('Wrong choice. Enter O or P.');
	return word === 'opponent' ? Intent.OPPONENT : Intent.PARTNER;
}
