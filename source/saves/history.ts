import type {Coroutine} from '../engine/coroutine.js';
import {dailyNameOf, type Finished, type GameDefinition} from '../engine/definition.js';
import {Match} from '../engine/match.js';
import type {Choices} from '../engine/options.js';
import {Problem} from '../engine/problem.js';
import {type GameRecord, newRecord} from '../engine/record.js';
import {Replay} from '../engine/replay.js';
import type {Fact} from '../engine/scoring.js';
import type {Snapshot} from '../engine/snapshot.js';
import {plural} from '../engine/text.js';
import {readRecord} from './record-format.js';
import type {SaveFolder, Stored} from './save-folder.js';
import {addDays, dailyOf, drawStreak} from './scores/daily.js';
import {describeRank} from './scores/ranking.js';
import {earliestFor, isEarly, type Result, readResults, toResult} from './scores/result.js';
import {countRun, type Scores, tally} from './scores/tally.js';

/** An entry in the history. `replay` reads its file again, and returns undefined if the file has gone. */
export type PastGame = {
	readonly playedAt?: string;
	readonly mode: string;
	readonly result: string;
	readonly turns: number;
	replay(): Replay | undefined;
};

/** The scores, and a way to load the replay of a game listed in them. */
export type ScoreBook = Scores & {
	replayOf(game: {readonly seed: string; readonly playedAt: string}): Replay | undefined;
};

/** How a finished game compares with the player's other games. */
export type Standing = {
	readonly facts: readonly Fact[];
	/** The current winning streak, in a mode that tracks one. */
	readonly run?: number;
};

/** The player's progress on one day's daily. */
export type DailyStatus = {
	/** The score of its first finished game, if there is one. */
	readonly result?: string;
	readonly isStarted: boolean;
	/** Whether the player had already seen the board, in a game that they discarded or watched. */
	readonly isSecondTry: boolean;
	readonly streak: number;
};

/** A key that is equal for games with the same layout, players and rules. */
export function boardKey({players, options, seed, layout}: GameRecord): string {
	return JSON.stringify([players, options, seed, layout]);
}

function describeRun(current: number, longest: number): Fact[] {
	if (longest === 0) return [];
	if (current < longest) return [['Run', `${current === 0 ? 'over' : plural(current, 'win')}, longest ${longest}`]];
	return [['Run', `${plural(current, 'win')}${current > 1 ? '. Your longest!' : ''}`]];
}

/** A short name for a game's mode, such as `vs easy`: its title without the game's name. */
function describeMode({game, title, day, peerName}: Snapshot): string {
	if (day) return `Daily ${dailyNameOf(game)}`;
	return peerName ? `vs ${peerName}` : title.replace(game.title, '').replace(/^,/, '').trim() || title;
}

/** Queries over the finished games. Nothing is cached: each one reads the records again. */
export class History {
	constructor(private readonly folder: SaveFolder) {}

	/** Every finished game, the latest first. */
	*games(): Coroutine<PastGame[]> {
		const games: PastGame[] = [];
		for (const {path, position} of this.folder.read('finished')) {
			const {game, playedAt} = position.record;
			const {snapshot} = new Match(position.record);
			const {isWon, result = isWon ? 'won' : 'lost', turns = snapshot.turns} = game.scoring.scoreOf(position.view);
			games.push({playedAt, mode: describeMode(snapshot), result, turns, replay: () => this.replayAt(path)});
			yield;
		}
		return games;
	}

	/** The finished games of one kind, the latest first, for a level that learns from them. */
	*finished(game: GameDefinition): Generator<Finished<unknown>> {
		for (const {position} of this.folder.read('finished')) {
			const {record} = position;
			if (record.game === game) yield {players: record.players, revealedTo: seat => new Match(record).view(seat, true)};
		}
	}

	*scores(today: string): Coroutine<ScoreBook> {
		const results = yield* readResults(this.folder);
		return {
			...tally(this.folder.games, results, today),
			replayOf: ({seed, playedAt}) =>
				this.replayAt(
					results.find(result => result.score && result.seed === seed && result.playedAt === playedAt)?.path,
				),
		};
	}

	/** The rank of the game in this file, and its effect on the winning streak or the daily streak. */
	*standingOf(path: string | undefined, today: string): Coroutine<Standing> {
		const results = yield* readResults(this.folder);
		const result = results.find(other => other.path === path);
		const run = result && countRun(results, result);
		const rank = describeRank(results, result);
		const own = results.filter(other => other.game === result?.game);
		const daily = result?.day && dailyOf(own, today);
		// A daily shows its streak in place of its rank, but still says why it is unranked.
		const facts: Fact[] = daily ? [['Streak', drawStreak(daily)], ...(rank[0] === 'Unranked' ? [rank] : [])] : [rank];
		return {facts: [...facts, ...(run ? describeRun(run.current, run.longest) : [])], run: run?.current};
	}

	/** The player's progress on one day's daily. It reads older games only until the streak breaks. */
	*dailyStatus(game: GameDefinition, choices: Choices, day: string, today = day): Coroutine<DailyStatus> {
		const results: Result[] = [];
		let streak = 0;
		for (const stored of this.folder.read('finished')) {
			const {record} = stored.position;
			if ((record.playedAt ?? today) < addDays(today, -streak - 1)) break;
			const result = record.game === game ? toResult(stored, true) : undefined;
			if (result?.day) results.push(result);
			if (result?.day) ({streak} = dailyOf(results, today));
			yield;
		}
		const record = newRecord(game, choices, day);
		const isSameBoard = ({position}: Stored): boolean => boardKey(position.record) === boardKey(record);
		const first = this.firstGameOnBoard(record)?.position;
		const seen = [...this.folder.read('seen', earliestFor(day))].filter(isSameBoard);
		return {
			result:
				first &&
				game.wording.describeResult &&
				(yield* game.wording.describeResult(new Match(first.record).snapshot.view)).score,
			isStarted: this.folder.unfinished().some(isSameBoard),
			isSecondTry: seen.some(({position}) => (position.record.startedAt ?? '') < (first?.record.startedAt ?? '')),
			streak,
		};
	}

	/** The first finished game on this daily board. It skips files from well before the board's date. */
	firstGameOnBoard(record: GameRecord): Stored | undefined {
		const board = boardKey(record);
		let first: Stored | undefined;
		for (const stored of this.folder.read('finished', earliestFor(record.seed))) {
			if (boardKey(stored.position.record) === board && !isEarly(stored.position.record)) first = stored;
		}
		return first;
	}

	private replayAt(path: string | undefined): Replay | undefined {
		const position = path === undefined ? undefined : readRecord(this.folder.games, path);
		return position && !(position instanceof Problem) ? new Replay(position.record) : undefined;
	}
}
