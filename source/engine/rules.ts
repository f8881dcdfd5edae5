import type {Random} from './random.js';
import type {RemoteSide} from './remote.js';

/** A player's place at a game, counting from 0. A game for one has only seat 0. */
export type Seat = number;

/** One game's rules. All chance is in `deal`, so a layout and its moves replay exactly. */
export type Rules<Options, Layout, Move, View> = {
	/** Draws a layout, every legal one as likely as the next. */
	deal(options: Options, random: Random): Layout;
	/** Throws a `RangeError` for a layout that the rules forbid. */
	start(options: Options, layout: Layout): Referee<Move, View>;
};

/** Holds what is hidden in one game, and applies the rules to each move. */
export type Referee<Move, View> = {
	/** The seats that may move. None may once the game is over. */
	toMove(): readonly Seat[];
	/** Throws a `RangeError`, and changes nothing, if the move is illegal. Call it through `playMove`. */
	play(seat: Seat, move: Move): void;
	/** What the seat may know, as plain data that later moves leave alone. `isRevealed` adds what is hidden. */
	view(seat: Seat, isRevealed: boolean): View;
	/** The turns taken. Setting up is not one, and the computer's reply belongs to the turn that it answers. */
	turns(): number;
	/** Only in a game over a link. Some of its moves may come out of turn, so it judges that for itself. */
	readonly remote?: RemoteSide;
};

/** What a move out of turn throws. */
export class OutOfTurn extends RangeError {
	constructor() {
		super('A move is out of turn.');
	}
}

/** No game takes a move after its end. */
export function requireUnfinished(isOver: boolean): void {
	if (isOver) throw new RangeError('The game is already over.');
}

/** Whether nobody is left to move. */
export function isOver(referee: Referee<never, unknown>): boolean {
	return referee.toMove().length === 0;
}

/** Plays the move. Throws a `RangeError`, and changes nothing, if it is illegal or out of turn. */
export function playMove<Move>(referee: Referee<Move, unknown>, seat: Seat, move: Move): void {
	requireUnfinished(isOver(referee));
	const mayMove = referee.remote ? seat === 0 || seat === 1 : referee.toMove().includes(seat);
	if (!mayMove) throw new OutOfTurn();
	referee.play(seat, move);
}
