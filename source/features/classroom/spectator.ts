import type {GameDefinition, Observed} from '../../engine/definition.js';
import {Problem} from '../../engine/problem.js';
import {attempt} from '../../system/files.js';
import {POLL_MS} from './channel.js';
import {ALIVE_MS, type ClassFolder} from './folder.js';
import {type Live, observe, type Pairing, readSides, type Side} from './live.js';

/** A game as it stands for someone watching. `ending` says how it ended, once it has. */
export type Watched = Observed & {
	readonly game: GameDefinition;
	readonly id: string;
	readonly logins: readonly string[];
	readonly ending?: string;
	/** The game as it stood after an earlier turn. */
	viewAt(turn: number): unknown;
};

/** How long a finished game stays on show before the next, in milliseconds. */
const RESULT_MS = 6000;

/** Follows the games of one member, or of anyone, one after another. */
export class Spectator {
	/** The game on show. It is the same object until something changes. */
	watched: Watched | undefined;
	/** How often to call `poll`, in milliseconds. */
	readonly pollMs = POLL_MS;
	private pairing: Pairing | undefined;
	private stamp = '';
	private endedAt: number | undefined;

	constructor(
		private readonly room: {folder: ClassFolder; live: Live; games: readonly GameDefinition[]},
		readonly login?: string,
	) {}

	/** Reads the game's files again, and moves on to another game if it is time. */
	poll(): void {
		const {room, login} = this;
		if (!this.pairing || Date.now() - (this.endedAt ?? Infinity) > RESULT_MS) {
			const next = room.live.playing.find(
				pairing => pairing.id !== this.pairing?.id && (!login || room.folder.loginsOf(pairing).includes(login)),
			);
			if (next) [this.pairing, this.endedAt] = [next, undefined];
		}
		const {pairing} = this;
		const sides = pairing && attempt(() => readSides(room.folder, pairing));
		if (!pairing || !sides || sides instanceof Problem) return;
		const isGone = (side?: Side): boolean => !side || side.isAway === true || room.folder.ageOf(side) > ALIVE_MS;
		const isLeft = sides.every(isGone) || sides.some(side => !side || (side.stop && side.stop !== 'silent'));
		const stamp = [pairing.id, isLeft, ...sides.map(side => side?.moves.length)].join();
		if (stamp !== this.stamp) this.show(pairing, sides, isLeft);
		this.stamp = stamp;
	}

	private show(pairing: Pairing, [host, guest]: ReturnType<typeof readSides>, isLeft: boolean): void {
		const at = (turn?: number): ReturnType<typeof observe> =>
			host && guest && observe(this.room.folder, this.room.games, host, guest, turn);
		const [observed, logins] = [at(), this.room.folder.loginsOf(pairing)];
		const result = observed?.winner === undefined ? 'It is a draw.' : `${logins[observed.winner]} won.`;
		const ending = observed?.isOver ? result : isLeft || !observed ? 'The game was broken off.' : undefined;
		this.endedAt = ending ? (this.endedAt ?? Date.now()) : undefined;
		this.watched = observed
			? {...observed, id: pairing.id, logins, ending, viewAt: turn => at(turn)?.view}
			: this.watched && {...this.watched, ending};
	}
}
