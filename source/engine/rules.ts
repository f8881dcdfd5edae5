import type {RemoteSide} from './remote.js';

/** A player's position in a game, counting from 0. A game for one has only seat 0. */
export type Seat = number;

/** Someone who looks at a game. A spectator has no seat, and sees nothing that is hidden from any player. */
export type Viewer = Seat | 'spectator';

/** A move and the seat that made it, which is left out for seat 0. */
export type SeatedMove<Move = object> = Move & {readonly seat?: Seat};

/** Holds one game's state, hidden parts included, and applies the rules to each move. It does not know who is playing. */
export type Referee<Move, View> = {
	/** The seats that may move now. Empty once the game is over. */
	toMove(): readonly Seat[];
	/** Throws a `RangeError`, and changes nothing, if the move is illegal. Call it through `playMove`. */
	play(seat: Seat, move: Move): void;
	/** What the viewer may know, as plain data that later moves do not change. `isRevealed` adds what is hidden. */
	view(viewer: Viewer, isRevealed: boolean): View;
	/** How many turns the seat has taken. Setting up, such as placing a fleet, is not a turn. */
	turns(seat: Seat): number;
	/** Present if another program holds the other seat's secrets. Such a referee checks the order of moves itself. */
	readonly remote?: RemoteSide;
};

export class OutOfTurn extends RangeError {
	constructor() {
		super('A move is out of turn.');
	}
}

export function requireUnfinished(isOver: boolean): void {
	if (isOver) throw new RangeError('The game is already over.');
}

/** Plays the move. Throws a `RangeError`, and changes nothing, if it is illegal or out of turn. */
export function playMove<Move>(referee: Referee<Move, unknown>, seat: Seat, move: Move): void {
	const seats = referee.toMove();
	requireUnfinished(seats.length === 0);
	if (!(referee.remote ? [0, 1] : seats).includes(seat)) throw new OutOfTurn();
	referee.play(seat, move);
}
