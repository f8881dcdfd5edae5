// The expected lines are spelled out here, not taken from the game, so that a change to the game can fail them.
import type {Scenario, ScenarioStep} from '../scenario.js';

const MISSED_OPPONENT = 'You missed your opponent.';
const MISSED_PARTNER = 'You missed your partner.';
const FOUND = 'You found your partner.';
const CHEAT = "You've already found your partner, don't cheat. You lose a try.";
const INVALID = 'Invalid Guess. Enter again';
const NO_TRIES = "You've finished all tries. Game over.";
const SHOT_PARTNER = 'Oops, you shot your partner. Game over!!!';
const WON = 'You shot your opponent. You won.';

const MESSAGES = /Invalid \w+\. Enter \w+|Wrong [^.]*\. [^.]*\.|\b(?:You|Oops|Game over)[^.!]*[.!]+/g;

const left = (tries: number): string => `You have ${tries} tries remaining.`;

function step(rule: string, answers: readonly string[], ...expected: string[]): ScenarioStep {
	const tries = /(\d+) tries remaining/.exec(expected.at(-1) ?? '')?.[1];
	return {rule, answers, expected, status: tries ? [`Tries ${tries}`] : []};
}

function field(opponent: string, partner: string): Pick<Scenario, 'game' | 'choices' | 'messages'> {
	return {game: 'paintball', choices: {opponent, partner}, messages: MESSAGES};
}

/** The handout's five samples, and the rules that they leave out. A rule begins with its number in the handout. */
export const PAINTBALL_SCENARIOS: readonly Scenario[] = [
	{
		id: 'banner',
		title: 'The identity banner',
		requirement: 'The program shows who wrote it',
		...field('9,9', '0,0'),
		isDebugOff: true,
		steps: [{rule: '1. The program shows who wrote it', answers: [], look: 'banner', expected: []}],
	},
	{
		id: 'sample-1',
		title: 'Sample 1: three attacks miss',
		requirement: 'Three missed attacks lose',
		...field('9,9', '0,0'),
		steps: [
			step('7a. A missed attack costs one of the three tries', ['3 3', 'O'], MISSED_OPPONENT, left(2)),
			step('7a. Each miss gives the tries remaining', ['2 5', 'O'], MISSED_OPPONENT, left(1)),
			step('7a. With no tries left, the game is lost', ['4 5', 'O'], MISSED_OPPONENT, left(0), NO_TRIES),
		],
	},
	{
		id: 'sample-2',
		title: 'Sample 2: searches miss',
		requirement: 'A missed search costs a try',
		...field('9,9', '0,0'),
		steps: [
			step('7b. A missed search costs a try', ['3 9', 'P'], MISSED_PARTNER, left(2)),
			step('6. Each move is an attack or a search', ['2 6', 'O'], MISSED_OPPONENT, left(1)),
			step('7b. With no tries left, the game is lost', ['6 4', 'P'], MISSED_PARTNER, left(0), NO_TRIES),
		],
	},
	{
		id: 'sample-3',
		title: 'Sample 3: the partner is shot',
		requirement: 'Locations must be in range',
		...field('9,9', '7,3'),
		steps: [
			step('5. A location outside the square is asked for again', ['10 12'], INVALID),
			step('5. One coordinate out of range is enough', ['10 9'], INVALID),
			step('5. The refused locations cost no try', ['2 4', 'O'], MISSED_OPPONENT, left(2)),
			step('7a. Shooting the partner loses', ['7 3', 'O'], SHOT_PARTNER),
		],
	},
	{
		id: 'sample-4',
		title: 'Sample 4: the opponent is alerted',
		requirement: 'Alerting the opponent loses',
		...field('2,5', '0,0'),
		steps: [
			step('7b. A missed search costs a try', ['6 5', 'P'], MISSED_PARTNER, left(2)),
			step(
				"7b. Searching the opponent's cell loses",
				['2 5', 'P'],
				'Oops, you alerted your opponent. You lose. Game over.',
			),
		],
	},
	{
		id: 'sample-5',
		title: 'Sample 5: double, cheat and win',
		requirement: 'Shooting the opponent wins',
		...field('7,3', '2,7'),
		steps: [
			step('7b. Finding the partner doubles the tries', ['2 7', 'P'], FOUND, left(6)),
			step('7b. Searching again is cheating, and costs a try', ['2 5', 'P'], CHEAT, left(5)),
			step('7b. Every further search is cheating', ['4 4', 'P'], CHEAT, left(4)),
			step('7a. A missed attack costs a try', ['8 8', 'O'], MISSED_OPPONENT, left(3)),
			step('7a. Shooting the opponent wins', ['7 3', 'O'], WON),
		],
	},
	{
		id: 'letters',
		title: 'Lower-case and wrong letters',
		requirement: 'The choice is O or P, in any case',
		...field('5,5', '1,1'),
		steps: [
			step('7c. Any other letter is a wrong choice', ['3 3', 'x'], 'Wrong choice. Enter O or P.'),
			step('6, 7c. It asks again at no cost, and takes a lower-case o', ['o'], MISSED_OPPONENT, left(2)),
			step('6, 7b. A lower-case p works, and the remaining tries double', ['1 1', 'p'], FOUND, left(4)),
		],
	},
	{
		id: 'found-partner',
		title: 'After the partner is found',
		requirement: 'The partner is found only once',
		...field('6,2', '3,6'),
		steps: [
			step('7b. Finding the partner doubles the tries', ['3 6', 'P'], FOUND, left(6)),
			step('7b. The same partner cannot be found twice', ['3 6', 'P'], CHEAT, left(5)),
			step('7b. The cheat rule comes first, even on the opponent', ['6 2', 'P'], CHEAT, left(4)),
			step('7a. A found partner can still be shot', ['3 6', 'O'], SHOT_PARTNER),
		],
	},
];
