import {formatPoint, type Point, samePoint} from '../engine/grid.js';
import type {Problem} from '../engine/problem.js';
import type {Snapshot} from '../engine/snapshot.js';
import type {KeyHint} from './components/keys.js';
import type {Field} from './field.js';
import type {SceneBoard} from './scene.js';
import type {Input} from './screen.js';

/** A question that one key answers. It stays open until it is answered or cancelled. */
export type Question = {
	readonly text: string;
	readonly answers: readonly KeyHint[];
	/** The answers for the footer, if it needs shorter ones. */
	readonly footer?: readonly KeyHint[];
};

export const YES_OR_NO: readonly KeyHint[] = [
	['y', 'yes'],
	['n', 'no'],
];

/**
 * The play screen is in one mode at a time, which takes the keys and names them for the footer.
 * `refusal` says why the last answer was refused. `isAfterLetter` catches a location as other games write it: `C10`.
 */
export type Mode =
	| {readonly kind: 'aiming'; readonly isAfterLetter?: boolean}
	| {readonly kind: 'typing'; readonly field: Field; readonly refusal?: string; readonly isAfterLetter?: boolean}
	/** `confirms` is the key of the screen's action that asks. Without it, the question is the game's. */
	| {readonly kind: 'asking'; readonly question: Question; readonly refusal?: string; readonly confirms?: string}
	/** A hint is being computed. The queued keys are applied once the cursor is on the hinted cell. */
	| {readonly kind: 'waiting'; readonly queued: readonly Input[]}
	| {readonly kind: 'over'};

export const AIMING: Mode = {kind: 'aiming'};

/** A game on screen, with the cursor and whatever has been entered of the next move. */
export type Aim<View = unknown, Draft = unknown> = {
	readonly snapshot: Snapshot<View>;
	readonly mode: Mode;
	readonly cursor: Point;
	/** Whether a click put the cursor where it is. Only then does a second click act. */
	readonly isClicked?: boolean;
	/** The key that made the last move, until the cursor leaves its cell. Holding it must not repeat the move. */
	readonly justPlayed?: string;
	/** The game's own data for a move that takes several keys. Shared code never looks inside it. */
	readonly draft?: Draft;
	/** Once `p` has answered the question, this is `artner`, so that typing the whole word does nothing more. */
	readonly spelling?: string;
	/** Why the last key did nothing. */
	readonly remark?: string;
	/** Whether the player's own board is shown in place of the main one, where only one fits. */
	readonly showsHome?: boolean;
	/** How many times the player has turned the debug overlay's page. */
	readonly overlayPage?: number;
};

/** The state after a key, and the move that the key completed, if any. */
export type KeyResult<Move, View, Draft> = Aim<View, Draft> & {readonly move?: Move};

/** How one game turns keys into its own moves. Shared code moves the cursor and edits the typed location. */
export type Controls<Move = object, View = unknown, Draft = unknown> = {
	/** The label of the field for a typed location. */
	readonly prompt: string;
	/** Its lines in the help screen's list of keys. */
	readonly help: readonly KeyHint[];
	/** The keys of its own that work now. */
	footer(view: View, draft?: Draft): readonly KeyHint[];
	/** Handles a key at the cursor. A second click arrives as Enter. Undefined if the key means nothing to the game. */
	press(aim: Aim<View, Draft>, input: Input): KeyResult<Move, View, Draft> | undefined;
	/** Handles a letter typed at the game's question. Undefined if it is no answer, which leaves the question open. */
	answer?(aim: Aim<View, Draft>, letter: string): KeyResult<Move, View, Draft> | undefined;
	/** For a game whose moves can be undone: the mouse acts at once, with the cursor moved to its cell. */
	readonly mouse?: {
		click(aim: Aim<View, Draft>, isRight: boolean): KeyResult<Move, View, Draft>;
		drag(aim: Aim<View, Draft>, from: Point): KeyResult<Move, View, Draft>;
	};
	/** Handles the words that were typed in the field. */
	submit(aim: Aim<View, Draft>, tokens: readonly string[]): KeyResult<Move, View, Draft> | Problem;
	/** A sentence on how far the next move has got. */
	note?(aim: Aim<View, Draft>): string;
	drawDraft?(board: SceneBoard, draft: Draft): SceneBoard;
};

/** The state with the cursor on a cell. It stays where it is if the cell is off the board. */
export function aimAt<State extends Aim>(aim: State, {x, y}: Point): State {
	if (samePoint(aim.cursor, {x, y}) || !aim.snapshot.grid.has({x, y})) return aim;
	return {...aim, cursor: {x, y}, isClicked: false, justPlayed: undefined};
}

/** The state with a remark, if this key would repeat the move that it has just made. */
export function refuseRepeat<State extends Aim>(aim: State, key: string): State | undefined {
	if (aim.justPlayed !== key) return undefined;
	return {...aim, remark: `You just tried ${formatPoint(aim.cursor)}. Aim somewhere else.`};
}
