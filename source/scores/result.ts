import {dayOf} from '../engine/daily.js';
import type {GameDefinition} from '../engine/definition.js';
import type {Position} from '../engine/position.js';
import type {Aid} from '../engine/record.js';
import type {Score} from '../engine/scoring.js';
import {isEarly} from './days.js';

/** What the scores need to know of one game: far less than its record, so that thousands fit in memory. */
export type Result = {
	readonly id: string;
	readonly game: GameDefinition;
	readonly seed: string;
	/** A key that is equal for identical layouts. */
	readonly layout: string;
	/** A key that is equal for layouts from one seed, which partly match even if their options differ. */
	readonly seedKey: string;
	readonly aids: readonly Aid[];
	readonly startedAt: string;
	readonly playedAt: string;
	/** The date, for a game of the daily board. */
	readonly day?: string;
	/** Undefined for an unfinished, discarded or watched game, which only marks its layout as seen. */
	readonly score?: Score;
};

/** A game's result. It has a score only if it is over and `isScored`. */
export function resultOf(id: string, {record, view, isOver}: Position, isScored: boolean): Result {
	const {game, seed, aids, startedAt = '', playedAt = ''} = record;
	const {scoring} = game;
	const key = scoring.layoutKey(record.layout);
	const layout = key === '' ? id : `${game.name} ${key}`;
	const seedKey = key === '' || aids.includes('fixed') ? layout : `${game.name} seed ${seed}`;
	const score = isScored && isOver ? scoring.scoreOf(view) : undefined;
	const day = score && !isEarly(record) ? dayOf(record) : undefined;
	return {id, game, seed, layout, seedKey, aids, startedAt, playedAt, day, score};
}
