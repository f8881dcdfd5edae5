import {cellsOf, formatPlacement} from '../../../games/battleboats/rules/placement.js';
import type {Scenario, ScenarioStep} from '../scenario.js';

type Boat = [x: number, y: number, length: number, direction: 'h' | 'v'];

const MESSAGES = /\b(?:miss|hit|sunk)(?= +at -?\d)|All boats [^.]*\.(?: The total [^.]*\.)?|Do you [^?]*\?/g;

function shot(rule: string, location: string, ...expected: string[]): ScenarioStep {
	return {rule, answers: [location], expected};
}

/** Adds to each shot the turn and sunk counts that the status must show after it. The end screen has no status. */
function withStatus(boats: number, shots: readonly ScenarioStep[]): ScenarioStep[] {
	return shots.map((step, index) => {
		const sunk = shots.slice(0, index + 1).filter(({expected}) => expected[0] === 'sunk').length;
		return index === shots.length - 1 ? step : {...step, status: [`Turns ${index + 1}`, `Sunk ${sunk}/${boats}`]};
	});
}

function board(rule: string, answers: readonly string[], look: 'cheat board' | 'fog board', art: string): ScenarioStep {
	return {rule, answers, look, expected: [`${look}: ${art}`]};
}

function withBoats(...given: Boat[]): Pick<Scenario, 'game' | 'choices' | 'shapes' | 'messages'> {
	const boats = given.map(([x, y, length, way]) => ({x, y, length, vertical: way === 'v'}));
	const choices = {boat: boats.map(formatPlacement)};
	return {game: 'battleboats', choices, shapes: boats.map(cellsOf), messages: MESSAGES};
}

/** The layout that `SCENARIO_SEED` deals for boats of length 3 and 2. */
const SEEDED_FLEET = {...withBoats([6, 5, 3, 'v'], [1, 4, 2, 'h']), choices: {}};

function setUp(rule: string, lengths: string, expected: string): ScenarioStep {
	return {rule, row: 'fleet', answers: [lengths], expected: [expected]};
}

const LENGTHS = setUp(
	'Once the fleet is set up, the game asks about the board',
	'3 2',
	'Do you want to see the board?',
);

const score = (turns: number): string => `All boats are sunk. The total number of turns is ${turns}.`;

/** The handout's example, and the rest of its user interface. Brackets enclose what a board shows on one boat. */
export const BATTLEBOATS_SCENARIOS: readonly Scenario[] = [
	{
		id: 'set-up-yes',
		title: 'Set-up, answering Y',
		requirement: 'Set up a fleet; Y shows the board',
		...SEEDED_FLEET,
		steps: [
			setUp('A boat that is too long is refused', '7', "A boat's length is 1 to 6, not 7."),
			LENGTHS,
			board('After Y the grid is the cheat board', ['Y'], 'cheat board', '[/O\\|O|\\O/] [<O==O>]'),
			board('The fog board is shown in addition to it', ['1 4'], 'fog board', '[~~~~~~~~~] [ X ~~~]'),
		],
	},
	{
		id: 'set-up-no',
		title: 'Set-up, answering N',
		requirement: 'Set up a fleet; N hides the board',
		...SEEDED_FLEET,
		isDebugOff: true,
		steps: [LENGTHS, board('After N the cheat board is not shown', ['N'], 'cheat board', 'not shown')],
	},
	{
		id: 'six-turns',
		title: 'The six-turn example',
		requirement: 'Shots print miss, hit or sunk',
		...withBoats([0, 0, 3, 'v']),
		steps: withStatus(1, [
			shot('A shot at water is a miss', '1 0', 'miss'),
			shot('A shot at a boat is a hit', '0 0', 'hit'),
			shot('A repeated shot is a miss, never a second hit', '0 0', 'miss'),
			shot('Another cell of the boat is a hit', '0 1', 'hit'),
			shot('A shot off the board is a miss', '-1 0', 'miss'),
			shot('The last cell sinks the boat, and all six shots count as turns', '0 2', 'sunk', score(6)),
		]),
	},
	{
		id: 'debug-on',
		title: 'Debug mode on',
		requirement: 'Debug mode adds the cheat board',
		...withBoats([3, 4, 4, 'h']),
		steps: [
			board('In debug mode the cheat board is shown', [], 'cheat board', '[<O==O==O==O>]'),
			board('It is shown again each turn, with the hits', ['4 4'], 'cheat board', '[<O==X==O==O>]'),
		],
	},
	{
		id: 'debug-off',
		title: 'Debug mode off',
		requirement: 'Otherwise only the fog board shows',
		...withBoats([3, 4, 4, 'h']),
		isDebugOff: true,
		steps: [
			board('Without debug mode the cheat board is not shown', [], 'cheat board', 'not shown'),
			board('The fog board shows a hit, and fog on the cells not shot', ['4 4'], 'fog board', '[~~~ X ~~~~~~]'),
		],
	},
	{
		id: 'hulls',
		title: 'Every hull shape',
		requirement: 'Boats are drawn in ASCII art',
		...withBoats([1, 1, 1, 'h'], [3, 2, 3, 'h'], [8, 4, 3, 'v']),
		needsTextLook: true,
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
		requirement: 'The game ends with the last boat',
		...withBoats([2, 2, 2, 'h'], [2, 3, 2, 'v'], [7, 7, 1, 'h']),
		steps: withStatus(3, [
			shot('A hit on the first boat', '2 2', 'hit'),
			shot('A hit on the boat that touches it sinks neither', '2 3', 'hit'),
			shot('The first boat sinks, and the game goes on', '3 2', 'sunk'),
			shot('A one-cell boat sinks at once', '7 7', 'sunk'),
			shot('A sunk boat does not sink again', '7 7', 'miss'),
			shot('The game ends with the last boat, and reports the turns', '2 4', 'sunk', score(6)),
		]),
	},
];
