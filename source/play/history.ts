import type {Coroutine} from '../engine/coroutine.js';
import {Match} from '../engine/match.js';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import {Replay} from '../engine/replay.js';
import type {ScoreTable} from '../engine/scoring.js';
import {plural} from '../engine/text.js';
import {calendarOf, dailyOf, dailyTable, describeStreak} from '../scores/daily.js';
import {earliestFor, isEarly} from '../scores/days.js';
import {describeRank} from '../scores/ranking.js';
import type {Result} from '../scores/result.js';
import {runOf, tablesOf, tally} from '../scores/tally.js';
import {readRecord} from '../storage/record-format.js';
import {readResults} from '../storage/results.js';
import type {SavedGames, Stored} from '../storage/saved-games.js';

/** A finished game in a list. Its file is read again when it is opened, and may have gone by then. */
export type PastGame = {readonly playedAt?: string; readonly label: string; replay(): Replay | undefined};

/** Every table of scores, and the way to a best game's replay. */
export type ScoreBook = {
	readonly tables: readonly ScoreTable[];
	replayOf(game: {readonly seed: string; readonly playedAt: string}): Replay | undefined;
};

/** What a finished game means beside the others. */
export type Standing = {
	readonly lines: readonly string[];
	/** In a game that is played as a run, the wins in a row so far. */
	readonly run?: number;
};

/** The weeks in an end screen's calendar. */
const RECENT_WEEKS = 2;

/** The same text for games on the same board under the same rules. */
export function boardKey({players, options, seed, layout}: GameRecord): string {
	return JSON.stringify([players, options, seed, layout]);
}

function describeRun(current: number, longest: number): string {
	if (current === 0) return longest === 0 ? '' : `The run is over. Your longest is ${plural(longest, 'win')}.`;
	const run = `A run of ${plural(current, 'win')}.`;
	if (current < longest) return `${run} Your longest is ${longest}.`;
	return current > 1 ? `${run} Your longest!` : run;
}

/** The finished games. All that it tells is worked out from their records, each time. */
export class History {
	constructor(private readonly saved: SavedGames) {}

	/** Every finished game, the latest first. */
	*games(): Coroutine<PastGame[]> {
		const games: PastGame[] = [];
		for (const {path, position} of this.saved.read('finished')) {
			const {title, standing, day} = new Match(position.record).snapshot;
			const label = `${standing}: ${day ? 'Daily board' : title}`;
			games.push({playedAt: position.record.playedAt, label, replay: () => this.replayAt(path)});
			yield;
		}
		return games;
	}

	*scores(today: string): Coroutine<ScoreBook> {
		const {games} = this.saved;
		const results = yield* readResults(this.saved);
		return {
			tables: [...tablesOf(games, tally(games, results)), ...dailyTable(dailyOf(results, today), today)],
			replayOf: ({seed, playedAt}) =>
				this.replayAt(results.find(result => result.score && result.seed === seed && result.playedAt === playedAt)?.id),
		};
	}

	/** Where the game in this file ranks, and what it did for a run or the daily's streak. */
	*standingOf(path: string | undefined, today: string): Coroutine<Standing> {
		const results = yield* readResults(this.saved);
		const result: Result | undefined = results.find(({id}) => id === path);
		const run = result && runOf(results, result);
		const daily = result?.day ? dailyOf(results, today) : undefined;
		const lines = [
			describeRank(results, path),
			...(run ? [describeRun(run.current, run.longest)] : []),
			...(daily ? [describeStreak(daily), ...calendarOf(daily, today, RECENT_WEEKS)] : []),
		];
		return {lines, run: run?.current};
	}

	/** The first finished game on a board that was dealt from a date. Only games from around that date on are read. */
	firstOn(record: GameRecord): Stored | undefined {
		const board = boardKey(record);
		let first: Stored | undefined;
		for (const stored of this.saved.read('finished', earliestFor(record.seed))) {
			if (boardKey(stored.position.record) === board && !isEarly(stored.position.record)) first = stored;
		}
		return first;
	}

	private replayAt(path: string | undefined): Replay | undefined {
		const position = path === undefined ? undefined : readRecord(this.saved.games, path);
		return position && !(position instanceof Problem) ? new Replay(position.record) : undefined;
	}
}
