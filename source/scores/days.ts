import type {GameRecord} from '../engine/record.js';

/** A day in milliseconds. */
export const DAY_MS = 24 * 60 * 60 * 1000;

/** The earliest time at which a game can be a date's result. The day before counts, for the sake of slow clocks. */
export function earliestFor(date: string): number {
	return Date.parse(date) - DAY_MS;
}

/** Whether the seed is a date, and the game was played well ahead of it. Such a game is no day's result. */
export function isEarly({seed, playedAt = ''}: GameRecord): boolean {
	return Date.parse(playedAt) < earliestFor(seed);
}
