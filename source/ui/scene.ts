import type {Point} from '../engine/grid.js';
import type {Board} from './components/grid.js';
import {type Tone, tones} from './theme.js';

/** A titled block of styled lines. */
export type Note = {readonly title: string; readonly lines: readonly string[]};

/** A view, described so that one set of components can draw any game. */
export type Scene = {
	/** The board that the cursor is on. */
	readonly board: Board;
	/** The player's own board, which takes the status panel's place. */
	readonly home?: Board;
	/** The counts that follow `Target x y`. */
	readonly figures: readonly string[];
	/** Who or what is still to be found. */
	readonly roster: readonly string[];
	/** Whether the game opens with the identity banner. */
	readonly hasBanner?: boolean;
	/** The latest moves, oldest first. */
	readonly log: readonly string[];
	/** The last result, in the handout's words. */
	readonly said: {readonly lines: readonly string[]; readonly tone: Tone};
	/** The goal and a key to the tiles; once the game is over, the score. */
	readonly guide: Note;
	/** Each hidden thing's position and state. Empty unless the view holds it. */
	readonly secrets: readonly string[];
	/** Whether the last move found something, which earns a flash. */
	readonly hasStruck: boolean;
	wasTried(cell: Point): boolean;
};

/** More moves than any panel has room for. */
const LOG_LENGTH = 9;

/** The latest moves, each after its number. `total` counts those before them too. */
export function logOf<Move>(moves: readonly Move[], describe: (move: Move) => string, total = moves.length): string[] {
	const first = Math.max(0, total - LOG_LENGTH);
	return moves
		.slice(-LOG_LENGTH)
		.map((move, index) => `${tones.quiet(String(first + index + 1).padStart(3))}   ${describe(move)}`);
}

/** A label and its value, such as `Turns 6`. */
export function figure(label: string, value: string | number): string {
	return `${label} ${tones.strong(String(value))}`;
}
