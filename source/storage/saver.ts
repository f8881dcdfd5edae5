import {Problem} from '../engine/problem.js';
import type {GameRecord, Position} from '../games/catalog.js';
import type {Shelf, Stored} from './shelf.js';

/** Keeps one game on the shelf as it is played. */
export class Saver {
	/** The game's file, once it has one. */
	path: string | undefined;
	/** Why the latest position is not on the shelf, if it is not. */
	problem: Problem | undefined;
	private latest: GameRecord | undefined;
	private readonly startedAt: string;

	/** `resumed` is the stored game to continue, if any. */
	constructor(
		private readonly shelf: Shelf,
		resumed?: Stored,
	) {
		this.path = resumed?.path;
		this.latest = resumed?.position.record;
		this.startedAt = this.latest?.startedAt ?? new Date().toISOString();
	}

	/** Stores the position before it returns, if it is new. After a failure, the next save carries every move. */
	save(position: Position): void {
		const {record} = position;
		// A versus record begins with the player's own fleet, which is work worth keeping.
		const isUntouched =
			record.game !== 'versus' && record.moves.length === 0 && record.aids.every(aid => aid === 'fixed');
		if (record === this.latest || isUntouched) return;
		this.latest = record;
		this.write(position);
	}

	/** Tries once more to store a position that could not be. */
	retry(position: Position): void {
		if (this.problem) this.write(position);
	}

	private write({record, isOver}: Position): void {
		// A finished game passes through `unfinished`, so that a kill never leaves it in both sections.
		const stamped = {...record, startedAt: this.startedAt, playedAt: new Date().toISOString()};
		const added = this.shelf.add(stamped, 'unfinished', this.path);
		this.problem = added instanceof Problem ? added : undefined;
		if (added instanceof Problem) return;
		const moved = isOver ? this.shelf.move(added, 'finished') : added;
		this.path = moved instanceof Problem ? added : moved;
		if (moved instanceof Problem) this.problem = moved;
	}
}
