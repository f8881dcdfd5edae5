import {Problem} from '../../engine/problem.js';
import type {SeatView} from '../../games/battleboats/rules/types.js';
import {attempt} from '../../system/files.js';
import {ALIVE_MS, type ClassFolder} from './folder.js';
import {type Live, type Pairing, readSides, type Side} from './live.js';
import {type Observed, observe} from './observe.js';

/** A game as it stands for someone watching. `ending` says how it ended, once it has. */
export type Watched = {
	readonly view: SeatView;
	readonly turns: number;
	readonly id: string;
	readonly logins: readonly string[];
	readonly ending?: string;
	/** The game as it stood after an earlier turn. */
	viewAt(turn: number): SeatView;
};

/** How long a finished game stays on show before the next, in milliseconds. */
const RESULT_MS = 6000;

/** Follows the games of one member, or of anyone, one after another. */
export class Spectator {
	/** The game on show. It is the same object until something changes. */
	watched: Watched | undefined;
	private pairing: Pairing | undefined;
	private stamp = '';
	private endedAt: number | undefined;

	constructor(
		private readonly room: {folder: ClassFolder; live: Live},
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
		const logins = this.room.folder.loginsOf(pairing);
		const at = (turn?: number): Observed | undefined => host && guest && observe(host, guest, turn);
		const observed = at();
		const result = observed?.winner === undefined ? 'It is a draw.' : `${logins[observed.winner]} won.`;
		const ending = observed?.isOver ? result : isLeft || !observed ? 'The game was broken off.' : undefined;
		this.endedAt = ending ? (this.endedAt ?? Date.now()) : undefined;
		if (!observed) {
			this.watched &&= {...this.watched, ending};
			return;
		}
		const name = ({view}: Observed): SeatView => ({...view, opponent: 'friend', names: logins});
		const viewAt = (turn: number): SeatView => name(at(turn) ?? observed);
		this.watched = {id: pairing.id, logins, turns: observed.turns, ending, view: name(observed), viewAt};
	}
}
