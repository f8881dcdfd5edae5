import {type GameRecord, playRecord, RECORD_VERSION} from '../engine/record.js';
import {isOver} from '../engine/rules.js';
import {definitionOf} from './list.js';
import {type Choices, Refusal} from './options.js';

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
