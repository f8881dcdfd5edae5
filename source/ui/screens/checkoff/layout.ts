import {type Fit, GAP, largestFit} from '../../board/layout.js';
import {TEXT_CELL} from '../../board/tile.js';
import {roomIn} from '../../components/page.js';
import type {Room, WindowState} from '../../window.js';

/** How the window is shared between the game and the caption. */
export type Split = {
	readonly stage: Room;
	readonly caption: Room & {readonly place: 'beside' | 'below'; readonly size: 'large' | 'whole' | 'short'};
};

/** What a step has to show. */
export type Cast = {
	/** The handout's own boards. With none, the game's board is shown as text only where its picture does not fit. */
	readonly handoutBoards: number;
	/** What must be whole, if not all fits. */
	readonly subject: 'board' | 'banner' | 'message';
	/** The rows that the game's status and messages take at a given width. */
	wordRows(columns: number): number;
};

/** Where the game's parts go on the stage. The picture has the left, and the rest stand beside it. */
export type Staging = {
	readonly picture?: Fit;
	/** Each text board's fit, and how many there is room for. */
	readonly text: Fit;
	readonly count: number;
	readonly words: Room & {readonly place: 'beside' | 'below'};
};

/** The columns from which a caption has its labels in a column, and fits in six rows. */
export const WIDE = 76;

/** The cells along each side of the handouts' boards. */
export const SIZE = 10;

const BOARD = {columns: 2 + SIZE * TEXT_CELL.width, rows: SIZE + 2};
const WORDS = {leastColumns: 36, mostColumns: 52, rowsBelow: 3, rowsBeside: 13};
const BESIDE_COLUMNS = 38;

/** The fewest rows of a board that are worth showing. */
const LEAST_DOWN = 2;

/** Whether the window has the room and the characters for headlines. */
export function isLarge(window: WindowState): boolean {
	return !window.isAscii && window.columns >= 140 && window.rows >= 36;
}

/** The caption goes below the game, but beside it in a short, wide window. */
export function split(window: WindowState, {subject}: Pick<Cast, 'subject'>): Split {
	const room = roomIn(window);
	const below = (rows: number, size: Split['caption']['size']): Split => ({
		stage: {columns: room.columns, rows: room.rows - rows},
		caption: {columns: room.columns, rows, place: 'below', size},
	});
	if (isLarge(window)) return below(12, 'large');
	if (room.columns < WIDE) return room.rows >= 26 ? below(10, 'whole') : below(subject === 'board' ? 4 : 5, 'short');
	if (room.rows >= 21) return below(6, 'whole');
	return {
		stage: {columns: room.columns - BESIDE_COLUMNS - GAP, rows: room.rows},
		caption: {columns: BESIDE_COLUMNS, rows: room.rows, place: 'beside', size: 'whole'},
	};
}

const columnsFor = (boards: number): number => boards * (BOARD.columns + GAP) - GAP;

/** A text board in this many rows, with its title and heading. */
function textFit(rows: number): Fit {
	const down = Math.min(SIZE, rows - 2);
	return {cell: TEXT_CELL, across: SIZE, down, columns: BOARD.columns, rows: down + 1};
}

/** The most of the game that fits the stage. The step's subject is never what is left out. */
export function arrange(stage: Room, isPicture: boolean, {handoutBoards, subject, wordRows}: Cast): Staging {
	const side = columnsFor(Math.max(1, handoutBoards));
	const picture = largestFit({columns: stage.columns - GAP - side, rows: stage.rows}, SIZE, isPicture);
	if (picture?.cell.isPicture) {
		const columns = Math.max(side, Math.min(WORDS.mostColumns, stage.columns - GAP - picture.columns));
		const rows = picture.rows - (handoutBoards > 0 ? BOARD.rows : 0);
		return {picture, text: textFit(BOARD.rows), count: handoutBoards, words: {columns, rows, place: 'below'}};
	}
	const count = stage.columns >= side ? Math.max(1, handoutBoards) : 1;
	const beside = Math.min(WORDS.mostColumns, stage.columns - GAP - columnsFor(count));
	if (beside >= WORDS.leastColumns) {
		return {
			text: textFit(stage.rows),
			count,
			words: {columns: beside, rows: Math.min(WORDS.rowsBeside, stage.rows), place: 'beside'},
		};
	}
	const columns = Math.min(stage.columns, Math.max(columnsFor(count), WORDS.mostColumns));
	const text = textFit(stage.rows - (subject === 'board' ? 0 : wordRows(columns)));
	const hasBoard = text.down >= LEAST_DOWN;
	const rows = Math.min(Math.max(wordRows(columns), WORDS.rowsBelow), stage.rows - (hasBoard ? text.rows + 1 : 0));
	return {text, count: hasBoard ? count : 0, words: {columns, rows, place: 'below'}};
}
