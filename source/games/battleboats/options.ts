import {tokenize} from '../../engine/answers.js';
import type {Deal} from '../../engine/definition.js';
import type {Mode, Option} from '../../engine/options.js';
import {botCommand, botName, parseCommand} from '../../engine/player.js';
import {Problem} from '../../engine/problem.js';
import {createRandom} from '../../engine/random.js';
import {quote} from '../../engine/text.js';
import {parseFleet, parsePlacement} from './answers.js';
import {isFriend, OPPONENTS, opponentOf, playersAgainst} from './players.js';
import type {BoardOptions} from './rules/board-options.js';
import {DEFAULT_FLEET, MAX_BOAT_COUNT, MAX_FLEET_CELLS, MAX_LENGTH} from './rules/fleet.js';
import {HOUSE_OPTIONS, houseRulesOf, readHouseRules, type UnparsedHouseRules} from './rules/house-rules.js';
import type {BattleboatsLayout} from './rules/library.js';
import {checkBoats, type Placement} from './rules/placement.js';
import {checkRoom, randomLayout} from './rules/random-layout.js';
import type {Options} from './rules/types.js';
import {LEVELS, type Level} from './solver/computer.js';

/** The unvalidated flags or form answers for a new game. Given boats override the seed. */
export type BattleboatsChoices = UnparsedHouseRules & {
	readonly fleet?: string;
	readonly boat?: readonly string[];
	readonly versus?: string;
	readonly bot?: string;
	/** Whether the second of two friends shoots first, as in a rematch. */
	readonly swap?: boolean;
};

export const OPTIONS: readonly Option[] = [
	{
		name: 'versus',
		value: 'LEVEL|friend',
		help: `Play the computer (${LEVELS.join(', ')}), or a friend here`,
		question: {
			label: 'The computer',
			hint: 'Easy guesses, normal keeps a pattern, hard plays the odds, expert learns.',
			fallback: 'normal',
			answers: LEVELS,
			isAsked: ({versus}) => versus !== undefined && versus !== 'friend',
		},
	},
	{
		name: 'fleet',
		value: DEFAULT_FLEET.join(','),
		help: `Up to ${MAX_BOAT_COUNT} boats, 1 to ${MAX_LENGTH} long, ${MAX_FLEET_CELLS} cells in all`,
		question: {
			label: 'Boat lengths',
			hint: `Up to ${MAX_BOAT_COUNT} boats, each 1 to ${MAX_LENGTH} long, ${MAX_FLEET_CELLS} cells in all.`,
			fallback: DEFAULT_FLEET.join(' '),
		},
	},
	{name: 'bot', value: 'COMMAND', help: 'Play a bot of your own'},
	{name: 'boat', value: 'X,Y,LENGTH,h|v', isRepeatable: true, help: 'Place one boat; repeat it for each'},
	...HOUSE_OPTIONS,
];

const LEVEL_DETAILS: Record<Level, string> = {
	easy: 'it searches at random',
	normal: 'it searches in a pattern',
	hard: 'it plays the odds',
	expert: 'it learns your habits',
};

export const MODES: readonly Mode[] = [
	{label: 'Alone', detail: 'sink a hidden fleet', choices: {}},
	...LEVELS.map(versus => ({label: `Against ${versus}`, detail: LEVEL_DETAILS[versus], choices: {versus}})),
	{label: 'One keyboard', detail: 'take turns at this screen', choices: {versus: 'friend'}, isWithFriend: true},
];

export const NO_SALVOS = 'Bots do not play salvos.';

function readBoats(texts: readonly string[], options: BoardOptions): readonly Placement[] | Problem {
	const boats: Placement[] = [];
	for (const text of texts) {
		const boat = parsePlacement(tokenize(text));
		if (boat instanceof Problem) return boat;
		boats.push(boat);
	}
	return checkBoats(boats, options);
}

/** Validates the choices, and deals a layout from the seed. */
export function newDeal(choices: BattleboatsChoices, seed: string): Deal<Options, BattleboatsLayout> | Problem {
	const {fleet: lengths, boat: given = []} = choices;
	if (lengths !== undefined && given.length > 0)
		return new Problem('--fleet and --boat both give the fleet. Keep one.');
	if (lengths !== undefined && tokenize(lengths).length === 0) {
		return new Problem('--fleet needs lengths, such as 5,4,3,3,2.');
	}
	const command = choices.bot === undefined ? undefined : parseCommand(choices.bot);
	if (command instanceof Problem) return new Problem(command.message, 'bot');
	if (command && choices.versus !== undefined)
		return new Problem('A bot takes the place of any other opponent.', 'bot');
	if (command && choices.salvo) return new Problem(NO_SALVOS, 'salvo');
	const versus = command ? botName(command) : OPPONENTS.find(level => level === choices.versus?.trim().toLowerCase());
	if (choices.versus !== undefined && !versus) {
		return new Problem(`${quote(choices.versus)} is not a level. Use ${OPPONENTS.join(', ')}.`, 'versus');
	}
	if (versus === 'friend' && given.length > 0)
		return new Problem('Friends each place their own fleet. Use --fleet.', 'boat');
	const rules = readHouseRules(choices, versus !== undefined);
	if (rules instanceof Problem) return rules;
	const boats = given.length > 0 ? readBoats(given, rules) : undefined;
	if (boats instanceof Problem) return new Problem(boats.message, 'boat');
	const fleet = boats?.map(boat => boat.length) ?? parseFleet(tokenize(lengths ?? ''));
	if (fleet instanceof Problem) return new Problem(fleet.message, 'fleet');
	// Skip the crowding check for given boats, unless the player must also place a fleet of these lengths.
	const room = boats && !versus ? fleet : checkRoom(fleet, rules);
	if (room instanceof Problem) return new Problem(room.message, boats ? 'boat' : 'fleet');

	const options: Options = {fleet, ...rules, ...(versus && {seats: 2}), ...(choices.swap && {first: 1})};
	const dealt = boats ?? (versus === 'friend' ? [] : randomLayout(fleet, createRandom(seed), rules));
	return {players: playersAgainst(versus), options, layout: {boats: dealt}, isLayoutGiven: boats !== undefined};
}

export function listChoices({options, players}: {options: Options; players: readonly string[]}): BattleboatsChoices {
	const {fleet, first} = options;
	const versus = opponentOf(players);
	const {size, ...switches} = houseRulesOf(options);
	const choices = {fleet: fleet.join(' '), versus, size: size?.toString(), ...switches};
	if (versus === 'bot') return {...choices, versus: undefined, bot: botCommand(players[1])};
	return isFriend(versus) ? {...choices, versus: 'friend', swap: !first} : choices;
}
