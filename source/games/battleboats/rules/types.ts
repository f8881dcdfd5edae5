import type {Point} from '../../../engine/grid.js';
import type {ControlMove} from '../../../engine/remote.js';
import type {Seat} from '../../../engine/rules.js';
import type {Level} from '../solver/computer.js';
import type {HouseRules} from './house-rules.js';
import type {BattleboatsLayout, BattleboatsOptions} from './library.js';
import type {Placement} from './placement.js';
import type {Answer, BoardView} from './shot-log.js';

/** Who has seat 1: the computer at a level, a friend at this keyboard, or one over a link. */
export type Opponent = Level | 'friend' | 'remote';

/** A game's rules. Without `versus` it is for one. */
export type Options = BattleboatsOptions &
	HouseRules & {
		readonly versus?: Opponent;
		/** The seat that shoots first, if it is not seat 0. */
		readonly first?: 1;
	};

/** The hidden fleet or the computer's. Against a friend there is none, and `salt` disguises the player's own. */
export type Layout = BattleboatsLayout & {readonly salt?: string};

/** What only another program sends: its layout's hash, its answers, its layout, and that it has seen the player's. */
export type PeerMessage =
	| {readonly commit: string}
	| {readonly answers: readonly Answer[]}
	| {readonly reveal: readonly Placement[]; readonly salt: string}
	| {readonly done: true};

/** A shot, a salvo, the placing of a seat's whole fleet, or any other move. */
export type Move =
	Point | {readonly shots: readonly Point[]} | {readonly boats: readonly Placement[]} | ControlMove | PeerMessage;

/** How a game ended for one seat. `cause` is missing if a fleet was simply sunk. */
export type Verdict = {
	readonly outcome: 'won' | 'lost' | 'drawn';
	readonly cause?:
		| 'resigned'
		| 'unrevealed'
		| 'out-of-turn'
		| 'illegal'
		| 'moved-boat'
		| 'illegal-fleet'
		| 'false-answer';
	/** For a false answer: the shot, what was said of it, and the truth. */
	readonly lie?: Point & {readonly said: Answer['result']; readonly truth: Answer['result']};
};

/** What one seat may know. */
export type SeatView = Partial<Verdict> & {
	readonly versus?: Opponent;
	readonly rules: HouseRules;
	/** The shots in the seat's next salvo, in a game of salvos. */
	readonly salvo?: number;
	readonly seat: Seat;
	/** The name of a friend over a link, once it is known. */
	readonly rival?: string;
	/** Whether the seat has its own fleet still to place. */
	readonly isPlacing: boolean;
	/** The waters that the seat shoots at. */
	readonly enemy: BoardView;
	/** The seat's own waters, in a game for two. */
	readonly home?: BoardView;
};

/** The seat across the table. */
export const other = (seat: Seat): Seat => 1 - seat;

/** Whether seat 1 is a person. */
export function isFriend(versus: Opponent | undefined): versus is 'friend' | 'remote' {
	return versus === 'friend' || versus === 'remote';
}
