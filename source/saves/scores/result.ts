import type {Coroutine} from '../../engine/coroutine.js';
import type {GameDefinition} from '../../engine/definition.js';
import {type Aid, dayOf, type GameRecord} from '../../engine/record.js';
import type {Score} from '../../engine/scoring.js';
import type {SaveFolder, Stored} from '../save-folder.js';

/** What the scores need to know of one game: far less than its record, so that thousands fit in memory. */
export type Result = {
	readonly path: string;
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
export function toResult({path, position: {record, view, isOver}}: Stored, isScored: boolean): Result {
	const {game, seed, aids, startedAt = '', playedAt = ''} = record;
	const {scoring} = game;
	const key = scoring.layoutKey(record.layout);
	const layout = key === '' ? path : `${game.name} ${key}`;
	const seedKey =
		key === '' || aids.includes('fixed') || scoring.hasUnrelatedLayouts ? layout : `${game.name} seed ${seed}`;
	const score = isScored && isOver ? scoring.scoreOf(view) : undefined;
	const day = score && !isEarly(record) ? dayOf(record) : undefined;
	return {path, game, seed, layout, seedKey, aids, startedAt, playedAt, day, score};
}

/** Reads and replays every saved game. No index is kept, so none can go stale. */
export function* readResults(folder: SaveFolder): Coroutine<Result[]> {
	const results = folder.unfinished().map(stored => toResult(stored, false));
	for (const section of ['finished', 'seen'] as const) {
		for (const stored of folder.read(section)) {
			results.push(toResult(stored, section === 'finished'));
			yield;
		}
	}
	return results;
}

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The earliest time at which a daily game counts for this date. It allows a day early, for slow clocks. */
export function earliestFor(date: string): number {
	return Date.parse(date) - DAY_MS;
}

/** Whether the seed is a date more than a day after the game was played. Such a game is not a daily result. */
export function isEarly({seed, playedAt = ''}: GameRecord): boolean {
	return Date.parse(playedAt) < earliestFor(seed);
}
