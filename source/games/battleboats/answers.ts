import {matchWord, parseInteger} from '../../engine/answers.js';
import {Problem} from '../../engine/problem.js';
import {quote} from '../../engine/text.js';
import {checkFleet, DEFAULT_FLEET, MAX_LENGTH} from './rules/fleet.js';
import {type Placement, placementAt} from './rules/placement.js';

/** Boat lengths within the limits. No tokens means the default fleet. */
export function parseFleet(tokens: readonly string[]): readonly number[] | Problem {
	if (tokens.length === 0) return DEFAULT_FLEET;
	const stray = tokens.find(token => parseInteger(token) === undefined);
	if (stray) return new Problem(`${quote(stray)} is not a length. Use whole numbers, 1 to ${MAX_LENGTH}.`);
	return checkFleet(tokens.map(Number));
}

/** `x y length h|v`. Whether it fits the board is for `checkBoats`. */
export function parsePlacement(tokens: readonly string[]): Placement | Problem {
	const [x, y, length] = tokens.map(parseInteger);
	const direction = matchWord(tokens[3], ['horizontal', 'vertical']);
	if (x === undefined || y === undefined || length === undefined || !direction || tokens.length !== 4) {
		return new Problem('A boat is X,Y,LENGTH and h or v, such as 0,0,3,v.');
	}
	return placementAt({x, y}, length, direction === 'vertical');
}
