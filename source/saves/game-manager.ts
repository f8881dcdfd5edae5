import {Match} from '../engine/match.js';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import type {LinkState} from '../engine/remote.js';
import {playersOf} from '../engine/seating.js';
import type {Snapshot} from '../engine/snapshot.js';
import type {Code} from '../link/code.js';
import {LinkManager} from '../link/manager.js';
import type {LinkSession} from '../link/session.js';
import {AutosavedGame} from './autosaved-game.js';
import {boardKey, History} from './history.js';
import type {RecordExport} from './record-export.js';
import type {SaveFolder, Stored} from './save-folder.js';

export type Resumable = {
	readonly playedAt?: string;
	snapshot(): Snapshot;
	resume(): AutosavedGame;
};

/** An unfinished game on disk. */
export type SavedGame = Resumable & {readonly link?: LinkState; discard(): Problem | undefined};

/** Keeps track of the current game, and starts, resumes or discards games. Each `AutosavedGame` saves itself. */
export class GameManager {
	/** The game last on screen. */
	current: AutosavedGame | undefined;
	readonly history: History;
	readonly links: LinkManager<AutosavedGame>;
	/** Called after any move in the current game, and after any change to its link. */
	onChange: () => void = () => {};
	/** Called when a daily game ends, with its date. */
	onDailyOver: (day: string) => void = () => {};
	private readonly allowedCommands: string[] = [];
	private unwatch: (() => void) | undefined;
	private unsaved: AutosavedGame[] = [];

	constructor(
		private readonly saved: SaveFolder,
		private readonly exported?: RecordExport,
	) {
		this.history = new History(saved);
		this.links = new LinkManager(saved.games, record => new AutosavedGame(record, saved, exported));
		this.links.onChange = () => this.onChange();
	}

	get folder(): string {
		return this.saved.folder ?? '';
	}

	/** How many stored files could not be read. */
	get skipped(): number {
		return this.saved.skipped.size;
	}

	/** Starts a game. For a daily board, it reopens the finished or unfinished game instead, if there is one. */
	start(record: GameRecord, debug: boolean, isDaily = false): AutosavedGame {
		if (!isDaily) return this.begin(record, debug);
		const begun = this.saved.unfinished().find(({position}) => boardKey(position.record) === boardKey(record));
		const stored = this.history.firstGameOnBoard(record) ?? begun;
		return stored ? this.resume(stored, debug) : this.begin(record, debug);
	}

	/** Resumes a saved game. If it is the current game, that is reused, since it may hold unsaved moves. */
	resume(stored: Stored, debug = false): AutosavedGame {
		return this.current?.path === stored.path
			? this.switchTo(this.current)
			: this.begin(stored.position.record, debug, stored);
	}

	/** Joins a host. If a resumable game has the same code words, it is resumed at the code's address. */
	join(code: Code): LinkSession {
		const isSame = ({link}: GameRecord): boolean => link?.role === 'guest' && link.words === code.words;
		const stored = [...this.saved.resumable()].find(({position}) => isSame(position.record));
		const resumed = stored && new AutosavedGame(stored.position.record, this.saved, this.exported, stored);
		return this.links.join(code, resumed);
	}

	/** Makes a game the current one: its players are asked for moves, and its link is game if it has one. */
	switchTo(game: AutosavedGame): AutosavedGame {
		if (game !== this.current) {
			this.retrySaves();
			this.leave();
			this.current = game;
			this.unwatch = game.match.watch(() => {
				const {day, isOver} = game.match.snapshot;
				if (day && isOver) this.onDailyOver(day);
				this.onChange();
			});
			this.run(game);
		}
		this.links.reconnectIfNeeded(game);
		return game;
	}

	/** Whether the game needs a bot whose command the user has not agreed to run. */
	needsConsent({match: {snapshot}}: AutosavedGame): boolean {
		return !snapshot.isOver && snapshot.command !== undefined && !this.allowedCommands.includes(snapshot.command);
	}

	/** Lets this bot's command be run from now on. */
	allow(command: string): void {
		this.allowedCommands.push(command);
		if (this.current?.match.snapshot.command === command) this.run(this.current);
	}

	private run({match}: AutosavedGame): void {
		void match.run(playersOf(match.record, this.history.finished(match.record.game), this.allowedCommands));
	}

	/** Stops the current game, and cancels any move that the computer or a bot is working on. */
	close(): void {
		this.unwatch?.();
		this.current?.match.stop();
	}

	/** Stops the current game, and forgets it. */
	leave(): void {
		this.close();
		this.current = undefined;
	}

	/** The unfinished games on disk, newest first, and the one for the menu's Resume entry. */
	unfinished(): {all: SavedGame[]; latest?: Resumable} {
		const stored = this.saved.unfinished();
		const all = stored.map(save => ({
			playedAt: save.position.record.playedAt,
			link: save.position.record.link,
			snapshot: () => new Match(save.position.record).snapshot,
			resume: () => this.resume(save),
			discard: () => this.discard(save),
		}));
		const {current} = this;
		if (!current || current.match.isOver) return {all, latest: all[0]};
		// The game last on screen comes first, unless another terminal has taken it further.
		const isLatest = current.problem || current.path === undefined || stored.some(({path}) => path === current.path);
		return {
			all,
			latest: isLatest ? {snapshot: () => current.match.snapshot, resume: () => this.switchTo(current)} : all[0],
		};
	}

	/** Retries every failed save, including the current game's. Returns the games that are still unsaved. */
	retrySaves(): readonly AutosavedGame[] {
		const games = new Set([...this.unsaved, ...(this.current ? [this.current] : [])]);
		for (const game of games) if (game.problem) game.save();
		this.unsaved = [...games].filter(game => game.problem);
		return this.unsaved;
	}

	private begin(record: GameRecord, debug: boolean, resumed?: Stored): AutosavedGame {
		const game = this.switchTo(new AutosavedGame(record, this.saved, this.exported, resumed));
		const result = game.match.snapshot.day ? this.history.firstGameOnBoard(record) : undefined;
		game.isPractice = result !== undefined && result.path !== resumed?.path;
		this.exported?.note(record);
		game.match.setDebug(debug);
		return game;
	}

	private discard({path}: Stored): Problem | undefined {
		const moved = this.saved.move(path, 'seen');
		if (moved instanceof Problem) return moved;
		if (this.links.game?.path === path) this.links.close();
		if (this.current?.path === path) this.leave();
		this.unsaved = this.unsaved.filter(game => game.path !== path);
		return undefined;
	}
}
