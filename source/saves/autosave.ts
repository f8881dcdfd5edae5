import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import type {SaveFolder, Stored} from './save-folder.js';

/** Saves one game after each move. */
export class Autosave {
	/** The game's file, once it has one. */
	path: string | undefined;
	/** Why the latest move is not saved, if it is not. */
	problem: Problem | undefined;
	private latest: {readonly record: GameRecord; readonly isOver: boolean} | undefined;
	private readonly startedAt: string;

	/** `resumed` is the stored game to continue, if any. */
	constructor(
		private readonly saved: SaveFolder,
		resumed?: Stored,
	) {
		this.path = resumed?.path;
		this.startedAt = resumed?.position.record.startedAt ?? new Date().toISOString();
	}

	/** Saves synchronously. Each save holds the whole record, so a later one makes up for a failure. */
	save(record: GameRecord, isOver: boolean): void {
		this.latest = {record, isOver};
		// A finished game passes through `unfinished`, so that a kill never leaves it in both sections.
		const stamped = {...record, startedAt: this.startedAt, playedAt: new Date().toISOString()};
		const added = this.saved.add(stamped, 'unfinished', this.path, isOver ? 'finished' : 'unfinished');
		this.note(added);
		if (isOver && !(added instanceof Problem)) this.note(this.saved.move(added, 'finished'));
	}

	/** Tries once more to store a record that could not be. */
	retry(): void {
		if (this.problem && this.latest) this.save(this.latest.record, this.latest.isOver);
	}

	private note(outcome: string | Problem): void {
		this.problem = outcome instanceof Problem ? outcome : undefined;
		if (!(outcome instanceof Problem)) this.path = outcome;
	}
}
