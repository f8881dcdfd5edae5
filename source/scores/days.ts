import type {GameRecord} from '../engine/record.js';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The earliest time at which a daily game counts for this date. It allows a day early, for slow clocks. */
export function earliestFor(date: string): number {
	return Date.parse(date) - DAY_MS;
}

/** Whether the seed is a date more than a day after the game was played. Such a game is not a daily result. */
export function isEarly({seed, playedAt = ''}: GameRecord): boolean {
	return Date.parse(playedAt) < earliestFor(seed);
}
