import type {GameRecord} from '../engine/record.js';
import {dayOf} from '../games/daily.js';

/** A day in milliseconds. */
export const DAY_MS = 24 * 60 * 60 * 1000;

/** The earliest time at which a game can be a date's result. The day before counts, for the sake of slow clocks. */
export function earliestFor(date: string): number {
	return Date.parse(date) - DAY_MS;
}

/** The date whose result a finished record may be. A board that was played well ahead of its date is nobody's. */
export function resultDayOf(record: GameRecord): string | undefined {
	const day = dayOf(record);
	return day && Date.parse(record.playedAt ?? '') < earliestFor(day) ? undefined : day;
}
