import {statSync} from 'node:fs';
import type {GameDefinition} from '../engine/definition.js';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import {attempt, checkWritable, isStream, writeUserFile} from '../system/files.js';
import {encodeRecord, readRecord} from './record-format.js';

/** Keeps the file of `--record` up to date with the game. */
export class RecordExport {
	problem: Problem | undefined;
	private latest: GameRecord | undefined;

	private constructor(
		readonly path: string,
		/** A pipe or device is written only once, at the end. */
		readonly isStream: boolean,
		/** Whether the file already holds a game. A new game with no moves must not overwrite it. */
		private readonly isTaken: boolean,
	) {}

	/** Fails if the path is not writable, or holds anything but a record that this release can read. */
	static open(path: string, games: readonly GameDefinition[]): RecordExport | Problem {
		return (
			checkWritable(path) ??
			attempt(() => {
				const existing = statSync(path, {throwIfNoEntry: false});
				if (existing && isStream(existing)) return new RecordExport(path, true, false);
				const held = existing?.size ? readRecord(games, path) : undefined;
				if (held instanceof Problem)
					return new Problem(`the file there is no record to replace, since ${held.message}`);
				return new RecordExport(path, false, held !== undefined);
			})
		);
	}

	/** Updates the file with this record. A new game replaces the previous one only once it has a move. */
	note(record: GameRecord): void {
		if ((this.latest || this.isTaken) && record.moves.length === 0) return;
		// Leave out the link's secrets: the file is for sharing, and they would let anyone take the seat.
		this.latest = {...record, link: undefined};
		if (!this.isStream && record.moves.length > 0) this.flush();
	}

	/** Writes the record that `note` was last given. */
	flush(): void {
		const text = this.latest && encodeRecord(this.latest);
		this.problem = typeof text === 'string' ? writeUserFile(this.path, text) : text;
	}
}
