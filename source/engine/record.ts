import type {LinkState} from './remote.js';
import {playMove, type Referee, type Rules, type Seat} from './rules.js';

/** The format of the records that this release makes. */
export const RECORD_VERSION = 2;

/** What can make a game easier than a blind one. */
export const AIDS = ['debug', 'hints', 'fixed'] as const;

/** One of `AIDS`. */
export type Aid = (typeof AIDS)[number];

/** A move and who made it. Seat 0 goes without saying. */
export type SeatedMove<Move = object> = Move & {readonly seat?: Seat};

/** All there is to know about one game. It holds the layout, so it outlives the random generator. */
export type GameRecord = {
	readonly version: typeof RECORD_VERSION;
	readonly game: string;
	readonly options: object;
	readonly seed: string;
	readonly layout: object;
	readonly aids: readonly Aid[];
	/** When the game began and when it last changed, in ISO form. Storage sets them. */
	readonly startedAt?: string;
	readonly playedAt?: string;
	/** Only in the player's own saves of a game over a link. */
	readonly link?: LinkState;
	/** The computer's moves are here too, so that a record outlives changes to how it plays. */
	readonly moves: readonly SeatedMove[];
};

/** The move as a record holds it. */
export function seated<Move extends object>(seat: Seat, move: Move): SeatedMove<Move> {
	return seat === 0 ? move : {seat, ...move};
}

/** Plays one of a record's moves. */
export function playSeated(referee: Referee<object, unknown>, {seat = 0, ...move}: SeatedMove): void {
	playMove(referee, seat, move);
}

/** Plays a record from its start. Throws a `RangeError` if it breaks the rules. */
export function playRecord<View>(
	rules: Rules<object, object, object, View>,
	record: GameRecord,
): Referee<object, View> {
	const referee = rules.start(record.options, record.layout);
	for (const move of record.moves) playSeated(referee, move);
	return referee;
}

/** The record as it stood after this many moves. */
export function rewind(record: GameRecord, count: number): GameRecord {
	return {...record, moves: record.moves.slice(0, count)};
}
