import type {Coroutine} from '../engine/coroutine.js';
import type {Point} from '../engine/grid.js';
import type {Fact} from '../engine/scoring.js';
import type {Snapshot} from '../engine/snapshot.js';
import type {Tile} from './board/tile.js';
import type {KeyHint} from './components/keys.js';
import type {Controls} from './controls.js';
import type {Rows, Scene} from './scene.js';
import type {Event, Next, Screen} from './screen.js';

/** Where to aim and why, and perhaps a move to hold ready as the draft. */
export type Hint<Draft = unknown> = {readonly cell: Point; readonly text: string; readonly draft?: Draft};

/** Gives the hint, which may depend on the cursor and on the part of a move that is already chosen. */
export type Adviser<Draft = unknown> = {hint(cursor: Point, draft?: Draft): Hint<Draft>}['hint'];

/** The chance, from 0 to 1, that a move at each cell strikes, indexed `[y][x]`. */
export type HeatMap = readonly (readonly number[])[];

/** The review's assessment of one move. Amounts are in the reviewer's `unit`. */
export type Judgement = {
	readonly cell: Point;
	/** Short descriptions of the move played and of the best move. */
	readonly played: string;
	readonly best: {readonly cell: Point; readonly words: string};
	/** The expected loss compared with the best move. */
	readonly cost: number;
	/** The kind of mistake that it is, if it has a cost, in at most 21 columns. */
	readonly mistake: string;
	/** The actual result minus the expected result. */
	readonly luck: number;
	/** An extra sentence from the game. */
	readonly remark?: string;
};

export type Reviewer<View = unknown> = {
	/** What amounts are counted in, in the plural. */
	readonly unit: string;
	/** The least total luck that is not "even". */
	readonly evenLuck: number;
	/** A letter grade for the total cost of so many moves. */
	gradeOf(cost: number, moves: number): string;
	/** The whole game's grade, where that is much quicker to find than by judging each move. */
	quickGrade?(): Coroutine<string>;
	/** The whole game's luck, where it is measured against the average result and not move by move. */
	totalLuck?(): Coroutine<number>;
	/** What the best move at this cell would cost. */
	costAt(view: View, cell: Point): Coroutine<number>;
	/** Judges the turn between two views, if it was the player's. */
	judge(before: View, after: View): Coroutine<Judgement | undefined>;
};

export type CustomScreenHost<Move, View> = {
	readonly snapshot: Snapshot<View>;
	/** Makes a move, and gives the screen that follows. */
	play(move: Move): Screen;
	/** Answers the keys that every screen shares. Help lists these `keys`, and returns `here`. */
	pressCommon(event: Event, here: () => Screen, keys: readonly KeyHint[]): Next;
	/** The text at the top right, and any warning that replaces it. */
	aside(): string;
	notice(): string | undefined;
	/** The screen to show after a remote move: `here`, or the end screen if the game is over. */
	unlessOver(here: () => Screen): Screen;
};

/** A few facts on how a finished game was played. */
export type Summary = readonly Fact[];

/** What a game's solver offers the player: hints during the game, and perhaps a map and a review. */
export type Coach<View = unknown, Draft = unknown> = {
	/** The hints, if these rules have a best move. */
	advise(view: View): Coroutine<Adviser<Draft>> | undefined;
	/** The next step of a tutorial, shown unasked in the player's first game. Unlike a hint, it is not an aid. */
	teach?(view: View): Hint<Draft> | undefined;
	/** The heat map, if these rules have one. */
	mapChances?(view: View): Coroutine<HeatMap> | undefined;
	/** A quick heat map, to show until the exact one is ready. */
	estimateChances?(view: View): Coroutine<HeatMap>;
	/** How a finished game was played, for the end panel. */
	summarize?(view: View): Coroutine<Summary>;
	/** A sentence on how the solver does on a finished game's layout. */
	compareWithSolver?(view: View): Coroutine<string>;
	/** The reviewer for a game that ends in this view, or a message that says why it cannot be reviewed. */
	review?(end: View): Reviewer<View> | string;
};

/** What the debug overlay shows, beside a grid that has the truth on it. */
export type Overlay = {
	readonly title?: string;
	/** The board as it is without debug mode: three characters for each cell, indexed `[y][x]`. */
	readonly board?: readonly Rows[];
	/** Every hidden thing, as a table, and as short items for a small window. */
	readonly table: Rows;
	readonly brief: Rows;
	/** What a move at the cell would do, in at most 24 columns. */
	predict?(cell: Point): string;
};

/** How one game looks on the full screen, and what its keys mean. */
export type ScreenPresenter<Move = object, View = unknown, Draft = unknown> = {
	/** With `hasMap`, the heat map is on, and the scene may draw marks of its own for it. */
	drawScene(view: View, hasMap?: boolean): Scene;
	drawOverlay?(view: View): Overlay;
	readonly controls: Controls<Move, View, Draft>;
	/** The last cell that was played, where the cursor rests. */
	lastCell(view: View): Point | undefined;
	readonly help: {
		/** At most 10 lines of 37 columns. The view is given if help was opened from a game in progress. */
		listRules(view?: View): readonly string[];
		/** A section for a game with many keys of its own: at most 10. */
		readonly keys?: readonly KeyHint[];
	};
	readonly coach?: Coach<View, Draft>;
	/** A screen of the game's own, for a move that is not made by aiming at the board. */
	customScreen?(host: CustomScreenHost<Move, View>): Screen | undefined;
	/** A few sample tiles to draw under the logo. */
	logoTiles?(): readonly Tile[];
};
