import type {Point} from '../../../engine/grid.js';
import type {ControlMove, StopReason} from '../../../engine/remote.js';
import type {Seat} from '../../../engine/rules.js';
import type {HouseRules} from './house-rules.js';
import type {BattleboatsLayout, BattleboatsOptions} from './library.js';
import type {Placement} from './placement.js';
import type {Answer, BoardView} from './shot-log.js';

export type Options = BattleboatsOptions &
	HouseRules & {
		/** Left out, the game is for one. */
		readonly seats?: 2;
		/** The seat that shoots first, if it is not seat 0. */
		readonly first?: 1;
	};

/**
 * What was dealt: the hidden fleet in a game for one, or the fleet that a built-in level will place. Between two
 * people there are no boats. Over a link there is a `salt`, which is hashed with the player's own fleet.
 */
export type Layout = BattleboatsLayout & {readonly salt?: string};

/** The moves that only a peer over a link makes. It commits to its fleet's hash, answers shots, reveals its fleet
 * at the end, and says `done` once it has checked ours. */
export type PeerMessage =
	| {readonly kind: 'commit'; readonly commit: string}
	| {readonly kind: 'answers'; readonly answers: readonly Answer[]}
	| {readonly kind: 'reveal'; readonly reveal: readonly Placement[]; readonly salt: string}
	| {readonly kind: 'done'};

/** Any move of Battleboats. A seat places its whole fleet in one. */
export type Move =
	| ({readonly kind: 'shot'} & Point)
	| {readonly kind: 'salvo'; readonly shots: readonly Point[]}
	| {readonly kind: 'place'; readonly boats: readonly Placement[]}
	| ControlMove
	| PeerMessage;

/** How a game ended for one seat. `cause` is missing if a fleet was simply sunk. */
export type Verdict = {
	readonly outcome: 'won' | 'lost' | 'drawn';
	readonly cause?:
		| 'resigned'
		| 'unrevealed'
		| Exclude<StopReason, 'silent'>
		| 'impossible-answer'
		| 'moved-boat'
		| 'illegal-fleet'
		| 'false-answer';
	/** Over a link: the seats that resigned, whether or not that decided the game. */
	readonly resigned?: readonly Seat[];
	/** For a false answer: the shot, the reported result and the true one. */
	readonly lie?: Point & {readonly claimed: Answer['result']; readonly truth: Answer['result']};
};

/** What one seat may know. A spectator gets seat 0's view, without its boats. */
export type SeatView = Partial<Verdict> & {
	/** Whom the seat plays: a level's name, `friend` at this keyboard, or `remote`. players.ts adds it, for display. */
	readonly opponent?: string;
	/** What to call each seat, in a game that is only watched. */
	readonly names?: readonly string[];
	readonly rules: HouseRules;
	/** The shots in the seat's next salvo, in a game of salvos. */
	readonly salvo?: number;
	readonly seat: Seat;
	/** The name of a friend over a link, once it is known. */
	readonly peerName?: string;
	readonly isPlacing: boolean;
	/** The board that the seat shoots at. */
	readonly enemy: BoardView;
	/** The seat's own board, in a game for two. */
	readonly home?: BoardView;
};

export const other = (seat: Seat): Seat => 1 - seat;

export const shotAt = ({x, y}: Point): Move => ({kind: 'shot', x, y});
