import {Match} from '../engine/match.js';
import {type Choices, Refusal} from '../engine/options.js';
import {newRecord} from '../engine/position.js';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import type {Snapshot} from '../engine/snapshot.js';
import type {Code} from '../link/code.js';
import {LinkManager} from '../link/manager.js';
import type {LinkSession} from '../link/session.js';
import type {RecordExport} from '../storage/record-export.js';
import type {SavedGames, Stored} from '../storage/saved-games.js';
import {AutosavedGame} from './autosaved-game.js';
import {boardKey, History} from './history.js';

/** A game that can be taken up again. */
export type Resumable = {
	readonly playedAt?: string;
	snapshot(): Snapshot;
	resume(debug?: boolean): AutosavedGame;
};

/** An unfinished game on disk. */
export type SavedGame = Resumable & {discard(): Problem | undefined};

/** The player's games, open and saved. Screens reach storage through this, and so never hold a record. */
export class PlayerGames {
	/** The game last on screen. */
	current: AutosavedGame | undefined;
	readonly history: History;
	readonly links = new LinkManager(record => new AutosavedGame(record, this.saved, this.exported));
	/** The games that could not be saved yet. */
	private unsaved: AutosavedGame[] = [];

	constructor(
		private readonly saved: SavedGames,
		private readonly exported?: RecordExport,
	) {
		this.history = new History(saved);
	}

	/** Where the games are kept. */
	get folder(): string {
		return this.saved.folder ?? '';
	}

	/** How many stored files could not be read. */
	get skipped(): number {
		return this.saved.skipped.size;
	}

	/** Deals a new game, and makes it the current one. */
	start(game: string, choices: Choices, seed: string, debug: boolean): AutosavedGame | Refusal {
		const record = newRecord(game, choices, seed);
		return record instanceof Refusal ? record : this.open(record, debug);
	}

	/** As `start`, for a seed that is a date. A board that has a result reopens on it, and one that is begun carries on. */
	startOrResume(game: string, choices: Choices, seed: string, debug: boolean): AutosavedGame | Refusal {
		const record = newRecord(game, choices, seed);
		if (record instanceof Refusal) return record;
		const begun = this.saved.unfinished().find(({position}) => boardKey(position.record) === boardKey(record));
		const stored = this.history.firstOn(record) ?? begun;
		return stored ? this.resume(stored, debug) : this.open(record, debug);
	}

	/** Returns to a stored game. The one last on screen keeps any moves that could not be saved. */
	resume(stored: Stored, debug = false): AutosavedGame {
		return this.current?.path === stored.path
			? this.turnTo(this.current)
			: this.open(stored.position.record, debug, stored);
	}

	/** Joins a host. An unfinished game under the same code is taken up again, wherever the host now listens. */
	join(code: Code): LinkSession {
		const isSame = ({link}: GameRecord): boolean => link?.role === 'guest' && link.words === code.words;
		const stored = this.saved.unfinished().find(({position}) => isSame(position.record));
		return this.links.join(
			code,
			stored && new AutosavedGame(stored.position.record, this.saved, this.exported, stored),
		);
	}

	/** Makes a game the current one. If it is played over a link, that is opened. */
	turnTo(game: AutosavedGame): AutosavedGame {
		if (game !== this.current) this.retrySaves();
		this.current = game;
		this.links.follow(game);
		return game;
	}

	/** The unfinished games on disk, the latest first, and the game to offer first. */
	unfinished(): {all: SavedGame[]; latest?: Resumable} {
		const stored = this.saved.unfinished();
		const all = stored.map(save => ({
			playedAt: save.position.record.playedAt,
			snapshot: () => new Match(save.position.record).snapshot,
			resume: (debug?: boolean) => this.resume(save, debug),
			discard: () => this.discard(save),
		}));
		const {current} = this;
		if (!current || current.game.isOver) return {all, latest: all[0]};
		// The game last on screen comes first, unless another terminal has taken it further.
		const isLatest = current.problem || current.path === undefined || stored.some(({path}) => path === current.path);
		return {
			all,
			latest: isLatest ? {snapshot: () => current.game.snapshot, resume: () => this.turnTo(current)} : all[0],
		};
	}

	/** Tries again to save each game that could not be, the current one included, and gives those that still fail. */
	retrySaves(): readonly AutosavedGame[] {
		const games = new Set([...this.unsaved, ...(this.current ? [this.current] : [])]);
		for (const game of games) game.retry();
		this.unsaved = [...games].filter(game => game.problem);
		return this.unsaved;
	}

	private open(record: GameRecord, debug: boolean, resumed?: Stored): AutosavedGame {
		const opened = this.turnTo(new AutosavedGame(record, this.saved, this.exported, resumed));
		const result = opened.game.snapshot.day ? this.history.firstOn(record) : undefined;
		opened.isPractice = result !== undefined && result.path !== resumed?.path;
		this.exported?.note(record);
		opened.game.setDebug(debug);
		return opened;
	}

	private discard({path}: Stored): Problem | undefined {
		const moved = this.saved.move(path, 'seen');
		if (moved instanceof Problem) return moved;
		if (this.links.game?.path === path) this.links.close();
		if (this.current?.path === path) this.current = undefined;
		this.unsaved = this.unsaved.filter(game => game.path !== path);
		return undefined;
	}
}
