import {DEFINITIONS, definitionOf} from '../games/list.js';
import {type Choices, Refusal} from './options.js';
import {Problem} from './problem.js';
import {type GameRecord, playRecord, RECORD_VERSION} from './record.js';
import type {LinkState} from './remote.js';
import {isOver} from './rules.js';

/** A record and where its moves lead, as seat 0 sees it. */
export type Position = {readonly record: GameRecord; readonly view: unknown; readonly isOver: boolean};

/** Plays a record by its game's rules. Throws a `RangeError` if it breaks them. */
export function positionOf(record: GameRecord): Position {
	const referee = playRecord(definitionOf(record.game).rules, record);
	return {record, view: referee.view(0, false), isOver: isOver(referee)};
}

/** A new game's record, or why the choices make none. */
export function newRecord(game: string, choices: Choices, seed: string): GameRecord | Refusal {
	const deal = definitionOf(game).setUp(choices, seed);
	if (deal instanceof Refusal) return deal;
	const {options, layout, isFixed} = deal;
	return {version: RECORD_VERSION, game, options, seed, layout, aids: isFixed ? ['fixed'] : [], moves: []};
}

/** One side's record of a new game over a link. Nothing in it is dealt, so its seed is only a name. */
export function remoteRecord(
	game: string,
	terms: unknown,
	side: {readonly isFirst: boolean; readonly salt: string},
	link: LinkState,
): GameRecord | Problem {
	const deal = DEFINITIONS.find(({name}) => name === game)?.remote?.deal(terms, side);
	if (!deal) return new Problem("The host's game has rules that this Blindshot does not know. Upgrade it.");
	const {options, layout} = deal;
	return {version: RECORD_VERSION, game, options, seed: link.id.slice(0, 8), layout, aids: [], link, moves: []};
}
