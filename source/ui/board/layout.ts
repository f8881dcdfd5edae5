import type {Room} from '../window.js';
import {type CellSize, pictureCell, TEXT_CELL} from './tile.js';

/** A board's cells, how many of them show each way, and the room that they take with their labels. */
export type Fit = Room & {readonly cell: CellSize; readonly across: number; readonly down: number};

/** Where a page's boards and its panel of words go. Each board but a lone main one has a title above it. */
export type Layout = {
	readonly main: Fit;
	/** The second board, if there is room for it: next to the main one, or at the foot of the panel. */
	readonly second?: Fit & {readonly place: 'beside' | 'panel'};
	readonly panel: Room & {readonly place: 'beside' | 'below'};
	/** Whether the page must give up its title row. */
	readonly isCramped?: boolean;
};

/** What is to be laid out. */
export type Content = {
	/** The cells along each side of a board. */
	readonly size: number;
	readonly hasSecond: boolean;
	readonly isPicture: boolean;
	/** The rows that the panel cannot do without, if it is as narrow as the window. */
	readonly neededRows: number;
};

/** The columns between a board and its neighbour. */
export const GAP = 3;

const PANEL = {leastColumns: 28, mostColumns: 52, leastRows: 4, mostRows: 12, rowsAboveBoard: 8, rowsBeside: 17};

const TALLEST_CELL = 9;

/** The columns that row numbers take. */
export function labelWidthOf(size: number): number {
	return String(size - 1).length + 1;
}

function fitOf(cell: CellSize, size: number, across = size, down = size): Fit {
	return {cell, across, down, columns: labelWidthOf(size) + across * cell.width, rows: 1 + down * cell.height};
}

/** Picture cells from this height down to that one. */
function picturesBetween(tallest: number, shortest: number): CellSize[] {
	const heights = Array.from({length: tallest - shortest + 1}, (_, step) => tallest - step);
	return heights.map(pictureCell);
}

function panelBeside(room: Room, taken: Room): Layout['panel'] | undefined {
	const columns = Math.min(PANEL.mostColumns, room.columns - taken.columns - GAP);
	if (columns < PANEL.leastColumns || taken.rows > room.rows) return undefined;
	return {place: 'beside', columns, rows: Math.min(room.rows, Math.max(taken.rows, PANEL.rowsBeside))};
}

function panelBelow(room: Room, taken: Room, leastRows = PANEL.leastRows): Layout['panel'] | undefined {
	const rows = Math.min(PANEL.mostRows, room.rows - taken.rows);
	if (rows < leastRows || taken.columns > room.columns) return undefined;
	return {place: 'below', columns: Math.max(taken.columns, Math.min(room.columns, PANEL.mostColumns)), rows};
}

function oneBoard(room: Room, main: Fit, {neededRows}: Content): Layout | undefined {
	const panel = panelBeside(room, main) ?? panelBelow(room, main, main.cell.isPicture ? undefined : neededRows);
	return panel && {main, panel};
}

function twoBoards(room: Room, main: Fit, {size}: Content): Layout | undefined {
	const both = {columns: 2 * main.columns + GAP, rows: main.rows + 1};
	const shared = panelBeside(room, both) ?? panelBelow(room, both);
	if (shared) return {main, second: {...main, place: 'beside'}, panel: shared};

	const panel = panelBeside(room, main);
	const smaller = main.cell.isPicture ? picturesBetween(main.cell.height - 1, 1) : [TEXT_CELL];
	const second = smaller
		.map(cell => fitOf(cell, size))
		.find(fit => fit.columns <= room.columns - main.columns - GAP && fit.rows + 1 + PANEL.rowsAboveBoard <= room.rows);
	if (!panel || !second) return undefined;
	const rows = Math.max(panel.rows, second.rows + 1 + PANEL.rowsAboveBoard);
	const columns = Math.max(panel.columns, second.columns);
	return {main, second: {...second, place: 'panel'}, panel: {...panel, columns, rows}};
}

/** As much of a text board as fits, with the panel wherever it hides less of it. */
function scrolled(room: Room, {size, neededRows}: Content): Layout {
	const part = (columns: number, rows: number): Fit =>
		fitOf(
			TEXT_CELL,
			size,
			Math.min(size, Math.floor((columns - labelWidthOf(size)) / TEXT_CELL.width)),
			Math.min(size, rows - 1),
		);
	const tall = part(room.columns, room.rows);
	const beside = panelBeside(room, tall);
	if (beside) return {main: tall, panel: beside};
	const rows = room.rows + 1;
	const main = part(room.columns, rows - Math.min(neededRows, rows >> 1));
	return {main, panel: {place: 'below', columns: room.columns, rows: rows - main.rows}, isCramped: true};
}

/** The largest cells that fit. Two boards that cannot both fit are laid out as one. */
export function layOut(room: Room, content: Content): Layout {
	// A tall window may be just too narrow for its cells, and is better filled by ones a column short of square.
	const pictures = picturesBetween(TALLEST_CELL, 2).flatMap(cell =>
		cell.height > 3 && room.rows > content.size * (cell.height + 0.9)
			? [cell, {...cell, width: cell.width - 1}]
			: [cell],
	);
	const fits = [...(content.isPicture ? pictures : []), TEXT_CELL].map(cell => fitOf(cell, content.size));
	for (const arrange of content.hasSecond ? [twoBoards, oneBoard] : [oneBoard]) {
		for (const fit of fits) {
			const layout = arrange(room, fit, content);
			if (layout) return layout;
		}
	}
	return scrolled(room, content);
}

/** The largest whole board that fits the room, if any does. */
export function largestFit(room: Room, size: number, isPicture: boolean): Fit | undefined {
	const cells = [...(isPicture ? picturesBetween(TALLEST_CELL, 2) : []), TEXT_CELL];
	return cells.map(cell => fitOf(cell, size)).find(fit => fit.columns <= room.columns && fit.rows <= room.rows);
}

/** The columns that a whole layout takes. */
export function columnsOf({main, second, panel}: Layout): number {
	const boards = main.columns + (second?.place === 'beside' ? GAP + second.columns : 0);
	return panel.place === 'beside' ? boards + GAP + panel.columns : Math.max(boards, panel.columns);
}
