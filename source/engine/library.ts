import type {Random} from './random.js';

/** A game for one, as the library gives it. All chance is in `deal`, so a layout and its moves replay exactly. */
export type Game<Options, Layout, Move, Outcome, View> = {
	/** Draws a layout, every legal one as likely as the next. */
	deal(options: Options, random: Random): Layout;
	/** Throws a `RangeError` for a layout that the rules forbid. */
	start(options: Options, layout: Layout): SoloGame<Layout, Move, Outcome, View>;
};

/** A game in progress. */
export type SoloGame<Layout, Move, Outcome, View> = {
	/** Throws a `RangeError`, and changes nothing, if the move is illegal or the game is over. */
	play(move: Move): Outcome;
	/** What the player may know, as plain JSON data. */
	view(): View;
	/** What is hidden. */
	reveal(): Layout;
	isOver(): boolean;
};
