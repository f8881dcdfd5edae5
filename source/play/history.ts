import type {Coroutine} from '../engine/coroutine.js';
import {Match} from '../engine/match.js';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import {Replay} from '../engine/replay.js';
import type {Snapshot} from '../engine/snapshot.js';
import {plural} from '../engine/text.js';
import {calendarOf, dailyOf, dailyTable, describeStreak} from '../scores/daily.js';
import {describeRank} from '../scores/ranking.js';
import {earliestFor, isEarly} from '../scores/result.js';
import {runOf, type ScreenTable, screenTablesOf} from '../scores/tally.js';
import {readRecord} from '../storage/record-format.js';
import {readResults} from '../storage/results.js';
import type {SavedGames, Stored} from '../storage/saved-games.js';

/** An entry in the history. `replay` reads its file again, and returns undefined if the file has gone. */
export type PastGame = {
	readonly playedAt?: string;
	readonly mode: string;
	readonly result: string;
	readonly turns: number;
	replay(): Replay | undefined;
};

/** The score tables, and a way to load the replay of a game listed in them. */
export type ScoreBook = {
	readonly tables: readonly ScreenTable[];
	replayOf(game: {readonly seed: string; readonly playedAt: string}): Replay | undefined;
};

/** How a finished game compares with the player's other games. */
export type Standing = {
	readonly lines: readonly string[];
	/** The current winning streak, in a mode that tracks one. */
	readonly run?: number;
};

/** The weeks in an end screen's calendar. */
const RECENT_WEEKS = 2;

/** A key that is equal for games with the same layout, players and rules. */
export function boardKey({players, options, seed, layout}: GameRecord): string {
	return JSON.stringify([players, options, seed, layout]);
}

function describeRun(current: number, longest: number): string {
	if (current === 0) return longest === 0 ? '' : `The run is over. Your longest is ${plural(longest, 'win')}.`;
	const run = `A run of ${plural(current, 'win')}.`;
	if (current < longest) return `${run} Your longest is ${longest}.`;
	return current > 1 ? `${run} Your longest!` : run;
}

/** A game's mode, briefly: what its title adds to the game's name, if anything. */
function modeOf({game, title, day, peerName}: Snapshot): string {
	if (day) return 'Daily board';
	return peerName ? `vs ${peerName}` : title.replace(game.title, '').replace(/^,/, '').trim() || title;
}

/** Queries over the finished games. Nothing is cached: each one reads the records again. */
export class History {
	constructor(private readonly saved: SavedGames) {}

	/** Every finished game, the latest first. */
	*games(): Coroutine<PastGame[]> {
		const games: PastGame[] = [];
		for (const {path, position} of this.saved.read('finished')) {
			const {game, playedAt} = position.record;
			const {snapshot} = new Match(position.record);
			const {isWon, result = isWon ? 'won' : 'lost', turns = snapshot.turns} = game.scoring.scoreOf(position.view);
			games.push({playedAt, mode: modeOf(snapshot), result, turns, replay: () => this.replayAt(path)});
			yield;
		}
		return games;
	}

	*scores(today: string): Coroutine<ScoreBook> {
		const {games} = this.saved;
		const results = yield* readResults(this.saved);
		return {
			tables: [...screenTablesOf(games, results), ...dailyTable(dailyOf(results, today), today)],
			replayOf: ({seed, playedAt}) =>
				this.replayAt(results.find(result => result.score && result.seed === seed && result.playedAt === playedAt)?.id),
		};
	}

	/** The rank of the game in this file, and its effect on the winning streak or the daily streak. */
	*standingOf(path: string | undefined, today: string): Coroutine<Standing> {
		const results = yield* readResults(this.saved);
		const result = results.find(({id}) => id === path);
		const run = result && runOf(results, result);
		const daily = result?.day ? dailyOf(results, today) : undefined;
		const lines = [
			describeRank(results, path),
			...(run ? [describeRun(run.current, run.longest)] : []),
			...(daily ? [describeStreak(daily), ...calendarOf(daily, today, RECENT_WEEKS)] : []),
		];
		return {lines, run: run?.current};
	}

	/** The first finished game on this daily board. It skips files from well before the board's date. */
	firstGameOnBoard(record: GameRecord): Stored | undefined {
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
