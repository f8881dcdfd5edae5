import {Match} from '../engine/match.js';
import type {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import {Replay} from '../engine/replay.js';
import {Autosave} from './autosave.js';
import type {RecordExport} from './record-export.js';
import type {SavedGames, Stored} from './saved-games.js';

/** A live game that saves itself at each move. Until the first, it writes nothing. */
export class AutosavedGame {
	readonly match: Match;
	/** Whether it is a daily board that already has its result. */
	isPractice = false;
	private readonly autosave: Autosave;

	/** `resumed` is the save that the record came from, if any. */
	constructor(
		record: GameRecord,
		saved: SavedGames,
		private readonly exported?: RecordExport,
		resumed?: Stored,
	) {
		this.autosave = new Autosave(saved, resumed);
		this.match = new Match(record, (latest, isOver) => {
			this.autosave.save(latest, isOver);
			exported?.note(latest);
		});
	}

	/** The game's file, once it has one. */
	get path(): string | undefined {
		return this.autosave.path;
	}

	/** Why the latest move is not saved, if it is not. */
	get problem(): Problem | undefined {
		return this.autosave.problem;
	}

	/** Why the game is not saved or not recorded, if it is not. */
	get warning(): string | undefined {
		if (this.problem) return `Not saved: ${this.problem.message}`;
		return this.exported?.problem && `Not recorded: ${this.exported.problem.message}`;
	}

	/** Tries once more to store a move that could not be. */
	retry(): void {
		this.autosave.retry();
	}

	replay(): Replay | undefined {
		return this.match.isOver ? new Replay(this.match.record) : undefined;
	}
}
