import type {Point} from '../engine/grid.js';
import type {Board} from './board/board-page.js';
import type {Tile} from './board/tile.js';
import type {Lettering} from './picture/lettering.js';
import {tones} from './theme.js';

export const EFFECT_FRAMES = 4;

/** Rows of styled text. */
export type Rows = readonly string[];

/** A board, with the text and animation that go with it. */
export type SceneBoard = Board & {
	/** The number of moves made on it. An increase starts the animation. */
	readonly moves: number;
	/** The last result, as styled sentences. */
	readonly messages: readonly string[];
	/** In a game for two: who shoots at this board, and their count, such as `Sunk 2/5`. */
	readonly shooter?: {readonly name: string; readonly count: string};
	/** The last result in a word, for a window with room to draw it large. */
	readonly largeResult?: Lettering;
	/** The messages without that word, to take their place when it is drawn. */
	readonly caption?: readonly string[];
	/**
	 * The list of boats or people on it, in several forms from the largest down. The panel shows the first that fits, so
	 * a form that is taller than `rows` need not be drawn.
	 */
	roster?(isPicture: boolean, rows: number): readonly Rows[];
	/** The roster's heading, if it is not `Fleet`. */
	readonly rosterTitle?: string;
	/** How a cell looks in a frame of the last move's effect, if that changes it. */
	effectAt?(cell: Point, frame: number): Tile | undefined;
};

/** How a game ended. */
export type Ending = {
	/** The sentence that ends the game, as plain mode prints it. */
	readonly headline: string;
	readonly isWon: boolean;
	/** The number or time to show large, and the words at its foot. */
	readonly score?: {readonly value: number | string; readonly unit: string};
	/** Sentences on how it ended, where the headline does not say it all. */
	readonly lines: readonly string[];
};

export type Legend = {readonly tile: Tile; readonly meaning: string};

/** A view, described so that one set of components can draw any game. */
export type Scene = {
	/** The board that the cursor is on. */
	readonly board: SceneBoard;
	/** The player's own board, if the other side shoots back. */
	readonly home?: SceneBoard;
	/** Whether two boards side by side change places, so that each stays put when the turn passes. */
	readonly isMirrored?: boolean;
	/** What to say in place of `Your turn`. */
	readonly turnLabel?: string;
	/** The status line's counters, such as `Turns 6`. */
	readonly figures: readonly string[];
	/** The latest moves, the newest first, in a game that lists them. */
	readonly log?: readonly string[];
	/** The goal, shown until the first move. */
	readonly guide: readonly string[];
	/** Marks that need explaining for as long as they are on the board. */
	readonly legend?: readonly Legend[];
	readonly ending?: Ending;
	wasTried(cell: Point): boolean;
};

/** The latest moves, the newest first, each after its number. `total` counts those before them too. */
export function logOf<Move>(moves: readonly Move[], describe: (move: Move) => string, total = moves.length): string[] {
	const width = String(total).length;
	return [...moves]
		.reverse()
		.map((move, age) => `${tones.quiet(`${total - age}.`.padStart(width + 1))} ${describe(move)}`);
}

/** A label and its value, such as `Turns 6`. */
export function figure(label: string, value: string | number): string {
	return `${label} ${tones.strong(String(value))}`;
}
