import {dailyNameOf, type GameDefinition} from '../../engine/definition.js';
import type {ScoreTable} from '../../engine/scoring.js';
import {plural} from '../../engine/text.js';
import {DAY_MS, type Result} from './result.js';
import {formatTime} from './time.js';

/** A day's result. It is `onTime` if it was begun on that day, and only then counts towards a streak. */
export type Day = {readonly date: string; readonly turns: number; readonly seconds?: number; readonly onTime: boolean};

/** The `daily` object of `scores --json`, so its fields must stay stable. The days are in order, up to today. */
export type Daily = {readonly streak: number; readonly longestStreak: number; readonly days: readonly Day[]};

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

const CALENDAR_WEEKS = 6;

export function addDays(date: string, days: number): string {
	return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Finds each day's first finished game, and the streaks. It skips future dates, which a wrong clock can leave. */
export function dailyOf(results: readonly Result[], today: string): Daily {
	const byDate = new Map<string, Day>();
	// Results are newest first, so each day's earliest game overwrites the others.
	for (const {day: date, score, startedAt} of results) {
		if (date && score && date <= today)
			byDate.set(date, {date, turns: score.turns ?? 0, seconds: score.seconds, onTime: startedAt.startsWith(date)});
	}
	const days = [...byDate.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
	const streakTo = new Map<string, number>();
	for (const {date, onTime} of days) if (onTime) streakTo.set(date, 1 + (streakTo.get(addDays(date, -1)) ?? 0));
	// If today's board has not been played yet, yesterday's streak still counts.
	const streak = streakTo.get(today) ?? streakTo.get(addDays(today, -1)) ?? 0;
	return {streak, longestStreak: Math.max(0, ...streakTo.values()), days};
}

/** A day's turns, or else its minutes, in at most three characters. */
function figureOf({turns, seconds}: Day): string {
	return seconds === undefined ? String(turns) : `${Math.min(99, Math.round(seconds / 60))}m`;
}

/** A calendar of the last weeks. A day shows its score, with `*` if it was played late, or a dot if it was not played. */
export function calendarOf({days}: Daily, today: string, weeks = CALENDAR_WEEKS): string[] {
	const weekday = (new Date(today).getUTCDay() + 6) % 7;
	const cellFor = (date: string): string => {
		const day = days.find(other => other.date === date);
		return (day ? `${figureOf(day)}${day.onTime ? ' ' : '*'}` : date > today ? '' : '. ').padStart(4);
	};
	const rows = Array.from({length: weeks}, (_, week) => {
		const monday = addDays(today, 7 * (week + 1 - weeks) - weekday);
		return `${monday.slice(5)}${WEEKDAYS.map((_name, day) => cellFor(addDays(monday, day))).join('')}`.trimEnd();
	});
	return [`Week ${WEEKDAYS.map(name => ` ${name} `).join('')}`.trimEnd(), ...rows];
}

/** The local time at which the daily changes, such as `18:00`. */
export function nextDailyTime(now: Date): string {
	return formatTime(new Date((Math.floor(now.getTime() / DAY_MS) + 1) * DAY_MS).toISOString()).slice(-5);
}

/** Draws one square for each day of the streak, up to seven, followed by its length. */
export function drawStreak({streak}: Daily): string {
	return `${WEEKDAYS.map((_, day) => (day < streak ? '■' : '·')).join(' ')}  ${plural(streak, 'day')}`;
}

export function dailyTable(game: GameDefinition, daily: Daily, today: string): ScoreTable {
	const {days, streak, longestStreak} = daily;
	const longest = longestStreak > streak ? `, longest ${longestStreak}` : '';
	const summary = `${plural(days.length, 'day')} played. Streak ${plural(streak, 'day')}${longest}.`;
	return {title: `Daily ${dailyNameOf(game)}`, summary, notes: calendarOf(daily, today)};
}
