import {definitionOf} from '../games/list.js';
import {Match} from './match.js';
import {type GameRecord, playSeated, rewind, type SeatedMove} from './record.js';
import type {Snapshot} from './snapshot.js';

/** A record, to be watched a turn at a time. */
export class Replay {
	/** The moves made by the end of each turn. Turn 0 is the setting up. */
	private readonly ends: number[] = [0];

	constructor(private readonly record: GameRecord) {
		const referee = definitionOf(record.game).rules.start(record.options, record.layout);
		for (const [index, move] of record.moves.entries()) {
			playSeated(referee, move);
			this.ends[referee.turns()] = index + 1;
		}
	}

	/** The turns in the record. */
	get length(): number {
		return this.ends.length - 1;
	}

	/** The game before any move, even of setting up. */
	start(): Snapshot {
		return new Match(rewind(this.record, 0)).snapshot;
	}

	/** The game at the end of a turn. */
	at(turn: number, debug = false): Snapshot {
		const game = this.gameAt(turn);
		game.setDebug(debug);
		return game.snapshot;
	}

	/** A copy of the game at the end of a turn, in which the computer will repeat the record's moves. */
	gameAt(turn: number): Match {
		return new Match(rewind(this.record, this.ends[turn] ?? 0), {script: this.record.moves});
	}

	/** The keyboard's moves, once the game was set up. */
	keyboardMoves(): SeatedMove[] {
		const players = definitionOf(this.record.game).playersOf(this.record.options);
		return this.record.moves.slice(this.ends[0]).filter(({seat = 0}) => players[seat] === 'keyboard');
	}
}
