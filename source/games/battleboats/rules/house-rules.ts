import {parseInteger} from '../../../engine/answers.js';
import type {Choices, Option, Preset} from '../../../engine/options.js';
import {Problem} from '../../../engine/problem.js';
import {quote} from '../../../engine/text.js';
import {BOARD_SIZE, type BoardOptions, boardOptionsOf, checkBoardOptions, MAX_SIZE, MIN_SIZE} from './board-options.js';
import {DEFAULT_FLEET} from './fleet.js';

/** How a game differs from the handout's. Whatever is left out is as in the handout. */
export type HouseRules = BoardOptions & {
	/** A hit earns another shot. */
	readonly again?: boolean;
	/** A move is one shot for each of the shooter's boats afloat. */
	readonly salvo?: boolean;
};

/** House rules as typed, before validation. */
export type UnparsedHouseRules = Omit<HouseRules, 'size'> & {readonly size?: string};

const hasTwoSeats = ({versus, bot}: Choices): boolean => (versus ?? bot) !== undefined;

export const HOUSE_OPTIONS: readonly Option[] = [
	{
		name: 'size',
		value: 'N',
		help: `A board of ${MIN_SIZE} to ${MAX_SIZE} cells a side`,
		question: {
			label: 'Board size',
			hint: `${MIN_SIZE} to ${MAX_SIZE} cells a side.`,
			fallback: String(BOARD_SIZE),
			isHouseRule: true,
		},
	},
	{
		name: 'apart',
		help: 'Boats may not touch, even at a corner',
		question: {label: 'Boats apart', hint: 'Boats may not touch, even at a corner.', isHouseRule: true},
	},
	{
		name: 'again',
		help: 'With two seats: a hit earns another shot',
		question: {label: 'Shoot again', hint: 'A hit earns another shot.', isHouseRule: true, isAsked: hasTwoSeats},
	},
	{
		name: 'salvo',
		help: 'With two seats: a shot for each boat afloat',
		question: {
			label: 'Salvo',
			hint: 'Aim a shot for each boat that you have afloat, and hear the results together.',
			isHouseRule: true,
			isAsked: hasTwoSeats,
		},
	},
];

const HANDOUT = DEFAULT_FLEET.join(' ');

/** Named sets of rules. A rule for two seats is left out of a game for one. */
export const PRESETS: readonly Preset[] = [
	{name: 'handout', choices: {fleet: HANDOUT}},
	{name: 'quick', choices: {fleet: '4 3 2', size: '8'}},
	{name: 'flotilla', choices: {fleet: '4 3 3 2 2 2 1 1 1 1', apart: true, again: true}},
	{name: 'ocean', choices: {fleet: '6 5 4 3 2', size: '15', apart: true, salvo: true}},
];

/** Picks the house rules out of a larger object. Defaults are omitted, so a standard game's JSON has no extra keys. */
export function houseRulesOf(options: HouseRules): HouseRules {
	return {...boardOptionsOf(options), ...(options.again && {again: true}), ...(options.salvo && {salvo: true})};
}

/** Returns the rules, or a `Problem` if they conflict with each other or with the number of seats. */
export function checkHouseRules(rules: HouseRules, isForTwo: boolean): HouseRules | Problem {
	const board = checkBoardOptions(rules);
	if (board instanceof Problem) return new Problem(board.message, 'size');
	if (rules.again && rules.salvo) return new Problem('A salvo cannot go with shooting again. Keep one.', 'salvo');
	const forTwo = (['again', 'salvo'] as const).find(name => rules[name]);
	if (forTwo && !isForTwo)
		return new Problem('This rule needs two seats. Add --versus, or use blindshot host.', forTwo);
	return houseRulesOf(rules);
}

export function readHouseRules(
	{size: text, apart, again, salvo}: UnparsedHouseRules,
	isForTwo: boolean,
): HouseRules | Problem {
	const size = text === undefined ? BOARD_SIZE : parseInteger(text.normalize('NFKC').trim());
	if (size !== undefined) return checkHouseRules({size, apart, again, salvo}, isForTwo);
	return new Problem(`${quote(text ?? '')} is not a size. Use a whole number, ${MIN_SIZE} to ${MAX_SIZE}.`, 'size');
}

/** Each house rule in a word: `12x12`, `apart`. */
export function nameHouseRules(rules: HouseRules): string[] {
	const {size, ...switches} = houseRulesOf(rules);
	return [...(size ? [`${size}x${size}`] : []), ...Object.keys(switches)];
}
