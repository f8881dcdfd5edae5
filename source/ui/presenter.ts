import type {Coroutine} from '../engine/coroutine.js';
import type {Point} from '../engine/grid.js';
import type {Snapshot} from '../engine/snapshot.js';
import type {Board} from './board/board-page.js';
import type {Tile} from './board/tile.js';
import type {Controls} from './controls.js';
import type {Scene} from './scene.js';
import type {Event, Next, Screen} from './screen.js';

/** A suggested cell, and what to do there. */
export type Hint = {readonly cell: Point; readonly text: string};

/** Gives the hint, which may depend on the cursor and on the part of a move that is already chosen. */
export type Adviser<Draft = unknown> = {hint(cursor: Point, draft?: Draft): Hint}['hint'];

/** The chance, from 0 to 1, that a move at each cell strikes, indexed `[y][x]`. */
export type HeatMap = readonly (readonly number[])[];

/** What the review makes of one move. Amounts are in its coach's unit. */
export type Judgement = {
	readonly cell: Point;
	/** The move, and the hint's in its place, in a few words. */
	readonly played: string;
	readonly best: {readonly cell: Point; readonly words: string};
	/** What its aim gave away, which is 0 for the hint's move. */
	readonly cost: number;
	/** What its result gained or lost, against what was to be expected. */
	readonly luck: number;
	/** A sentence of the game's own about it. */
	readonly remark?: string;
};

/** How one game's moves are reviewed. */
export type Reviewer<View = unknown> = {
	/** What amounts are counted in, in the plural. */
	readonly unit: string;
	/** The cost a move below which aim is sharp, good and loose, and the luck of a whole game that is worth a word. */
	readonly grades: {readonly aim: readonly [number, number, number]; readonly luck: number};
	/** How far to trust the amounts, in at most 38 columns, and what they measure. */
	readonly caveat: string;
	readonly method: string;
	/** Judges the turn between two views, if it was the player's. */
	judge(before: View, after: View): Coroutine<Judgement | undefined>;
};

/** What a game's own screen is given. */
export type CustomScreenHost<Move, View> = {
	readonly snapshot: Snapshot<View>;
	/** Makes a move, and gives the screen that follows. */
	play(move: Move): Screen;
	/** Answers the keys that every screen shares. Help returns `here`. */
	pressCommon(event: Event, here: () => Screen): Next;
	/** What stands at the top right, and any warning to take its place. */
	aside(): string;
	notice(): string | undefined;
	/** The screen after news over a link: `here`, unless the game has ended. */
	unlessOver(here: () => Screen): Screen;
};

/** How one game looks on the full screen, and what its keys mean. */
export type ScreenPresenter<Move = object, View = unknown, Draft = unknown> = {
	sceneOf(view: View): Scene;
	/** The rules, for the help screen: at most 10 lines of 37 columns. */
	readonly rules: readonly string[];
	/** The same for a game in progress, if its options change them. */
	rulesInForce?(view: View): readonly string[];
	/** A few cells that show the game off, for the menu. */
	logoTiles?(): readonly Tile[];
	/** The boards as the game's handout prints them, for the checkoff. */
	handoutBoards?(view: View): readonly Board[];
	readonly controls: Controls<Move, View, Draft>;
	/** The last cell that was played, where the cursor rests. */
	lastCell(view: View): Point | undefined;
	/** A screen of the game's own, for a move that is not made by aiming at the board. */
	customScreen?(host: CustomScreenHost<Move, View>): Screen | undefined;
	advise?(view: View): Coroutine<Adviser<Draft>>;
	heatOf?(view: View): Coroutine<HeatMap>;
	/** A sentence on how the solver does on a finished game's layout. */
	compareWithSolver?(view: View): Coroutine<string>;
	/** The coach for a record that ends in this view, or a sentence on why it has none. */
	reviewerFor?(end: View): Reviewer<View> | string;
};
