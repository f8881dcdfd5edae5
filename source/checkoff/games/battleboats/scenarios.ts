import {cellsOf, formatPlacement} from '../../../games/battleboats/placement.js';
import type {Scenario, Step} from '../../scenario.js';

function shot(rule: string, location: string, ...expected: string[]): Step {
	return {rule, answers: [location], expected};
}

function board(rule: string, answers: readonly string[], look: 'cheat board' | 'fog board', art: string): Step {
	return {rule, answers, look, expected: [`${look}: ${art}`]};
}

function sea(
	...given: [x: number, y: number, length: number, direction: 'h' | 'v'][]
): Pick<Scenario, 'game' | 'choices' | 'shapes'> {
	const boats = given.map(([x, y, length, way]) => ({x, y, length, vertical: way === 'v'}));
	return {game: 'battleboats', choices: {boat: boats.map(formatPlacement)}, shapes: boats.map(cellsOf)};
}

const score = (turns: number): string => `All boats are sunk. The total number of turns is ${turns}.`;

/** The handout's example, and the rest of its user interface. Brackets enclose what a board shows on one boat. */
export const BATTLEBOATS_SCENARIOS: readonly Scenario[] = [
	{
		id: 'six-turns',
		title: 'The six-turn example',
		...sea([0, 0, 3, 'v']),
		steps: [
			shot('A shot at water is a miss', '1 0', 'miss'),
			shot('A shot at a boat is a hit', '0 0', 'hit'),
			shot('A repeated shot is a miss, never a second hit', '0 0', 'miss'),
			shot('Another cell of the boat is a hit', '0 1', 'hit'),
			shot('A shot off the board is a miss', '-1 0', 'miss'),
			shot('The last cell sinks the boat, and all six shots count as turns', '0 2', 'sunk', score(6)),
		],
	},
	{
		id: 'debug-on',
		title: 'Debug mode on',
		...sea([3, 4, 4, 'h']),
		steps: [
			board('In debug mode the cheat board is shown', [], 'cheat board', '[<O==O==O==O>]'),
			board('It is shown again each turn, with the hits', ['4 4'], 'cheat board', '[<O==X==O==O>]'),
		],
	},
	{
		id: 'debug-off',
		title: 'Debug mode off',
		...sea([3, 4, 4, 'h']),
		isBlind: true,
		steps: [
			board('Without debug mode the cheat board is not shown', [], 'cheat board', 'not shown'),
			board('The fog board shows X for a hit and ~~~ for cells not shot', ['4 4'], 'fog board', '[~~~ X ~~~~~~]'),
		],
	},
	{
		id: 'hulls',
		title: 'Every hull shape',
		...sea([1, 1, 1, 'h'], [3, 2, 3, 'h'], [8, 4, 3, 'v']),
		steps: [
			board(
				'One-cell, horizontal and vertical boats each have their art',
				[],
				'cheat board',
				'[<O>] [<O==O==O>] [/O\\|O|\\O/]',
			),
			board('A hit turns an O into an X', ['1 1', '3 2', '8 6'], 'cheat board', '[<X>] [<X==O==O>] [/O\\|O|\\X/]'),
		],
	},
	{
		id: 'fleet',
		title: 'Several boats sunk in turn',
		...sea([2, 2, 2, 'h'], [2, 3, 2, 'v'], [7, 7, 1, 'h']),
		steps: [
			shot('A hit on the first boat', '2 2', 'hit'),
			shot('A hit on the boat that touches it sinks neither', '2 3', 'hit'),
			shot('The first boat sinks, and the game goes on', '3 2', 'sunk'),
			shot('A one-cell boat sinks at once', '7 7', 'sunk'),
			shot('A sunk boat does not sink again', '7 7', 'miss'),
			shot('The game ends with the last boat, and reports the turns', '2 4', 'sunk', score(6)),
		],
	},
];
