import {Match} from './match.js';
import {type GameRecord, rewind} from './record.js';
import type {Snapshot} from './snapshot.js';

/** A recorded game, to be watched a turn at a time. */
export class Replay {
	/** How many moves had been made by the end of each turn. Turn 0 is the setting up. */
	private readonly ends: number[] = [0];

	constructor(readonly record: GameRecord) {
		const match = new Match(rewind(record, 0));
		for (const [index, {seat = 0, ...move}] of record.moves.entries()) {
			match.play(move, seat);
			this.ends[match.turns] = index + 1;
		}
	}

	/** The turns in the record. */
	get length(): number {
		return this.ends.length - 1;
	}

	/** The game at the end of a turn. `debug` shows what is hidden, even in a game for two at one keyboard. */
	at(turn: number, debug = false): Snapshot {
		const match = this.matchAt(turn);
		const {snapshot} = match;
		return debug ? {...snapshot, debug, view: match.view(snapshot.seat, true)} : snapshot;
	}

	/** A copy of the game at the end of a turn, which can be played on. */
	matchAt(turn: number): Match {
		return new Match(rewind(this.record, this.ends[turn] ?? 0));
	}
}
