import {matchWord, parseInteger} from '../../../engine/answers.js';
import {formatPoint} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import type {Conversation, Dialogue, Question} from '../../../plain/dialogue.js';
import {parsePlacement} from '../answers.js';
import {findDeadEnd, placeRest} from '../placing.js';
import {cheatBoard} from '../rules/boards.js';
import {checkPlacement, type Placement} from '../rules/placement.js';
import type {BattleboatsView} from '../rules/view.js';

function placementQuestion(
	board: BattleboatsView,
	length: number,
	placed: readonly Placement[],
): Question<Placement | 'random' | 'undo'> {
	return {
		prompt: `Place your boat of length ${length} (x y H/V, R for random, U to undo): `,
		isSettled: tokens => tokens.length === 3 || tokens.some(token => parseInteger(token) === undefined),
		parse([x = '', y = '', direction = '']) {
			const word = matchWord(x, ['random', 'undo']);
			if (word) return word === 'undo' && placed.length === 0 ? new Problem('There is no boat to take back.') : word;
			const boat = parsePlacement([x, y, String(length), direction]);
			return boat instanceof Problem
				? new Problem('Enter x, y and H or V, such as 3 4 H.')
				: checkPlacement(boat, placed, board);
		},
		format: answer =>
			typeof answer === 'string'
				? answer.charAt(0).toUpperCase()
				: `${formatPoint(answer)} ${answer.vertical ? 'V' : 'H'}`,
	};
}

/** Asks the player where to place each boat of the board's fleet. */
export function* placeFleet(
	dialogue: Dialogue,
	board: BattleboatsView,
	seed: string,
): Conversation<readonly Placement[]> {
	const {fleet} = board;
	let placed: readonly Placement[] = [];
	for (let length = fleet[0]; length !== undefined; length = fleet[placed.length]) {
		if (placed.length > 0) dialogue.say(cheatBoard({...board, shots: []}, placed));
		const deadEnd = findDeadEnd(board, placed);
		if (deadEnd) dialogue.say(deadEnd.message);
		const answer: Placement | 'random' | 'undo' = yield* dialogue.ask(placementQuestion(board, length, placed));
		if (answer !== 'random') {
			placed = answer === 'undo' ? placed.slice(0, -1) : [...placed, answer];
			continue;
		}
		const whole = placeRest(board, placed, seed);
		if (!(whole instanceof Problem)) return whole;
		dialogue.say(whole.message);
	}
	return placed;
}
