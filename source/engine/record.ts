import type {Game} from './game.js';

/** The format of the records that this release makes. */
export const RECORD_VERSION = 1;

/** What can make a game easier than a blind one. */
export const AIDS = ['debug', 'hints', 'fixed'] as const;

/** One of `AIDS`. */
export type Aid = (typeof AIDS)[number];

/** All there is to know about one game. It holds the layout, so it outlives the random generator. */
export type RecordOf<Name extends string, Options, Layout, Move> = {
	readonly version: typeof RECORD_VERSION;
	readonly game: Name;
	readonly options: Options;
	readonly seed: string;
	readonly layout: Layout;
	readonly aids: readonly Aid[];
	/** When the game began and when it last changed, in ISO form. Storage sets them. */
	readonly startedAt?: string;
	readonly playedAt?: string;
	readonly moves: readonly Move[];
};

/** Where a record's moves lead. It never changes: a move makes a new position. */
export type PositionOf<Record extends {readonly game: string}, View> = {
	readonly game: Record['game'];
	readonly record: Record;
	readonly view: View;
	readonly isOver: boolean;
};

/** Plays a record from its start. Throws a `RangeError` if it breaks the rules. */
export function playRecord<Name extends string, Options, Layout, Move, View>(
	game: Game<Options, Layout, Move, unknown, View>,
	record: RecordOf<Name, Options, Layout, Move>,
): PositionOf<RecordOf<Name, Options, Layout, Move>, View> {
	const match = game.start(record.options, record.layout);
	for (const move of record.moves) match.play(move);
	return {game: record.game, record, view: match.view(), isOver: match.isOver()};
}

/** The record with one more move. */
export function withMove<Record extends {readonly moves: readonly unknown[]}>(
	record: Record,
	move: Record['moves'][number],
): Record {
	return {...record, moves: [...record.moves, move]};
}

/** The record as it stood after this many moves. */
export function rewind<Record extends {readonly moves: readonly unknown[]}>(record: Record, count: number): Record {
	return {...record, moves: record.moves.slice(0, count)};
}

/** The record with the aid noted; the same object if it already was. */
export function withAid<Record extends {readonly aids: readonly Aid[]}>(record: Record, aid: Aid): Record {
	return record.aids.includes(aid) ? record : {...record, aids: [...record.aids, aid]};
}
