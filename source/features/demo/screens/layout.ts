import {GAP, largestFit, type Viewport} from '../../../ui/board/layout.js';
import {TEXT_CELL} from '../../../ui/board/tile.js';
import {contentSize} from '../../../ui/components/page.js';
import type {Size, WindowState} from '../../../ui/window.js';

/** How the window is shared between the game and the caption. */
export type Split = {
	readonly stage: Size;
	readonly caption: Size & {readonly place: 'beside' | 'below'; readonly size: 'large' | 'whole' | 'short'};
};

/** The content that a step needs to show. */
export type StageContent = {
	/**
	 * How many of the handout's text boards to show. With 0, the game's board is a picture, or text if that won't fit.
	 */
	readonly handoutBoards: number;
	/** The part to keep complete when not everything fits. */
	readonly subject: 'board' | 'banner' | 'message';
	/** The rows that the game's status and messages take at a given width. */
	wordRows(columns: number): number;
};

/** The layout of the game area: the picture board on the left, and the text boards and messages to its right. */
export type StageLayout = {
	readonly picture?: Viewport;
	/** Each text board's fit, and how many there is room for. */
	readonly text: Viewport;
	readonly count: number;
	readonly words: Size & {readonly place: 'beside' | 'below'};
};

/** The minimum width at which a caption puts its labels in a column and fits in six rows. */
export const WIDE = 76;

export const SIZE = 10;

const BOARD = {columns: 2 + SIZE * TEXT_CELL.width, rows: SIZE + 2};
const WORDS = {leastColumns: 36, mostColumns: 52, rowsBelow: 3, rowsBeside: 13};
const BESIDE_COLUMNS = 38;

/** The fewest rows of a board that are worth showing. */
const LEAST_DOWN = 2;

/** Whether the window is big enough for large headlines, and supports the block characters that draw them. */
export function isLarge(window: WindowState): boolean {
	return !window.isAscii && window.columns >= 140 && window.rows >= 36;
}

/** The caption goes below the game, but beside it in a short, wide window. */
export function split(window: WindowState, {subject}: Pick<StageContent, 'subject'>): Split {
	const room = contentSize(window);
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
function textFit(rows: number): Viewport {
	const down = Math.min(SIZE, rows - 2);
	return {cell: TEXT_CELL, across: SIZE, down, columns: BOARD.columns, rows: down + 1};
}

/** Fits as much of the game as possible into `stage`, always including the step's subject. */
export function arrange(
	stage: Size,
	isPicture: boolean,
	{handoutBoards, subject, wordRows}: StageContent,
): StageLayout {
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
