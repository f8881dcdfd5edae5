import {tones} from '../../../ui/theme.js';
import {isFriend} from '../players.js';
import {gridFor} from '../rules/board-options.js';
import type {HouseRules} from '../rules/house-rules.js';
import type {SeatView} from '../rules/types.js';

const REPEATS = ['Repeats and shots off the board are', 'misses, and cost a turn.'];

/** The handout's rules, for help outside a game. */
export const RULES: readonly string[] = [
	'A fleet hides in the fog. Boats run',
	'across or down, and may touch.',
	'Hit every cell of a boat to sink it.',
	'Sink them all in few turns: a lower',
	'score is better.',
	...REPEATS,
	`${tones.strong('Par')} is the solver's score on a board.`,
];

function turnRule({again, salvo}: HouseRules): string[] {
	if (!salvo) return [again ? `${tones.strong('Again:')} a hit earns another shot.` : 'You take turns, a shot each.'];
	return [
		`${tones.strong('Salvo:')} Enter marks a cell for each`,
		'of your boats afloat, u takes one',
		'back, and Enter again fires them.',
	];
}

export function rulesInForce({opponent, rules, enemy}: SeatView): string[] {
	const {size} = gridFor(enemy);
	return [
		`A fleet hides in ${size}x${size} cells of fog.`,
		...(rules.apart
			? [`${tones.strong('Apart:')} boats never touch, even at a`, 'corner. Water by a wreck is marked.']
			: ['Boats run across or down, and may', 'touch.']),
		'Hit every cell of a boat to sink it.',
		...(opponent
			? ['The first to sink a fleet wins.', ...turnRule(rules)]
			: ['Sink them all in few turns: a lower', 'score is better.']),
		'',
		...(rules.salvo ? ['A repeat is a miss: a wasted shot.'] : REPEATS),
	];
}

/** The goal, for before the first shot. */
export function guideOf({opponent, rules}: SeatView): string[] {
	const boats = rules.apart ? 'Boats never touch.' : 'Boats may touch.';
	if (!opponent) return [`Sink every boat in as few turns as you can. ${boats}`];
	const again = rules.again ? 'A hit earns another shot.' : '';
	return [`The first to sink a whole fleet wins. ${boats}`, isFriend(opponent) ? again : `You shoot first. ${again}`];
}
