import {Match} from '../engine/match.js';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import {Replay} from '../engine/replay.js';
import type {RecordExport} from './record-export.js';
import type {SaveFolder, Stored} from './save-folder.js';

/** A game in play that saves itself after each move. It writes nothing before the first. */
export class AutosavedGame {
	readonly match: Match;
	/** The game's file, once it has one. */
	path: string | undefined;
	/** Why the latest move is not saved, if it is not. */
	problem: Problem | undefined;
	/** True for a daily board that the player has already finished once. */
	isPractice = false;
	private readonly startedAt: string;

	/** `resumed` is the save that the record came from, if any. */
	constructor(
		record: GameRecord,
		private readonly folder: SaveFolder,
		private readonly exported?: RecordExport,
		resumed?: Stored,
	) {
		this.path = resumed?.path;
		this.startedAt = resumed?.position.record.startedAt ?? new Date().toISOString();
		this.match = new Match(record, latest => {
			this.save();
			exported?.note(latest);
		});
	}

	/** Why the game is not saved or not recorded, if it is not. */
	get warning(): string | undefined {
		if (this.problem) return `Not saved: ${this.problem.message}`;
		return this.exported?.problem && `Not recorded: ${this.exported.problem.message}`;
	}

	/** The line for a player who leaves, if the game is saved and unfinished. */
	get resumeLines(): string[] {
		return this.path && !this.problem && !this.match.isOver ? ['The game is saved, for blindshot resume.'] : [];
	}

	/** Writes the whole record before it returns, so a save that works makes up for any that failed. */
	save(): void {
		const {record, isOver} = this.match;
		const stamped = {...record, startedAt: this.startedAt, playedAt: new Date().toISOString()};
		// A finished game is written to `unfinished` and then moved, so that a kill never leaves it in both.
		this.keepPath(this.folder.add(stamped, 'unfinished', this.path, isOver ? 'finished' : 'unfinished'));
		if (isOver && this.path && !this.problem) this.keepPath(this.folder.move(this.path, 'finished'));
	}

	replay(): Replay | undefined {
		return this.match.isOver ? new Replay(this.match.record) : undefined;
	}

	private keepPath(outcome: string | Problem): void {
		this.problem = outcome instanceof Problem ? outcome : undefined;
		if (!(outcome instanceof Problem)) this.path = outcome;
	}
}
