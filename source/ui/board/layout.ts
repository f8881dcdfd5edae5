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

/** The limits on a panel beside the board. It is taller than a short board where the window allows. */
const BESIDE = {leastColumns: 27, mostColumns: 64, wantedRows: 17, rowsAboveSecondBoard: 8};

/** The rows from which a panel has large words. One beside a picture takes them if the window has them. */
export const TALL_PANEL = 28;

/** The limits on a panel below the board. It is wider than a narrow board where the window allows. */
const BELOW = {leastRows: 4, mostRows: 14, wantedColumns: 52, leastRowsWhenNarrow: 6};

/** A panel beside two boards that is narrower than this goes below them, if it gets these rows. */
const PAIR = {wantedColumns: 40, wantedRows: 6};

/** The heights of picture cells. Only a second board may have the tiny ones, and only tall ones may be narrowed. */
const CELL_ROWS = {tiny: 1, least: 2, leastNarrowed: 4, most: 9};

/** The rows to spare for each row of cells, from which a window is better filled by taller, narrowed cells. */
const SPARE_ROWS = 0.9;

/** The share of the window's height that a lone board should have. */
const LEAST_SHARE = 0.6;

/** The rows that a scrolled board keeps, with its heading. */
const LEAST_SCROLLED_ROWS = 5;

/** A second board's largest size, as a share of the main one's. */
const INSET_SHARE = 2 / 3;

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

function fitsIn(room: Room, {columns, rows}: Room): boolean {
	return columns <= room.columns && rows <= room.rows;
}

function panelBeside(room: Room, taken: Room): Layout['panel'] | undefined {
	const columns = Math.min(BESIDE.mostColumns, room.columns - taken.columns - GAP);
	if (columns < BESIDE.leastColumns || !fitsIn(room, taken)) return undefined;
	return {place: 'beside', columns, rows: Math.min(room.rows, Math.max(taken.rows, BESIDE.wantedRows))};
}

function panelBelow(room: Room, taken: Room, leastRows = BELOW.leastRows): Layout['panel'] | undefined {
	const rows = Math.min(BELOW.mostRows, room.rows - taken.rows);
	if (rows < leastRows || !fitsIn(room, taken)) return undefined;
	return {place: 'below', columns: Math.max(taken.columns, Math.min(room.columns, BELOW.wantedColumns)), rows};
}

function oneBoard(room: Room, main: Fit, {neededRows}: Content): Layout | undefined {
	const {isPicture} = main.cell;
	const rows = isPicture && room.rows >= TALL_PANEL ? Math.max(main.rows, TALL_PANEL) : main.rows;
	// A picture's room does not follow the words, or the board would change its look in the middle of a game.
	const belowPicture = main.columns <= BELOW.wantedColumns ? BELOW.leastRowsWhenNarrow : BELOW.leastRows;
	const panel = panelBeside(room, {...main, rows}) ?? panelBelow(room, main, isPicture ? belowPicture : neededRows);
	return panel && {main, panel};
}

/** Two boards of one size, which share a panel. */
function sideBySide(room: Room, main: Fit): Layout | undefined {
	const both = {columns: 2 * main.columns + GAP, rows: main.rows + 1};
	const beside = panelBeside(room, both);
	const isNarrow = !beside || beside.columns < PAIR.wantedColumns;
	const panel = (isNarrow && panelBelow(room, both, beside ? PAIR.wantedRows : BELOW.leastRows)) || beside;
	return panel && {main, second: {...main, place: 'beside'}, panel};
}

/** A smaller second board, at the foot of the panel. */
function inset(room: Room, main: Fit, size: number): Layout | undefined {
	const rowsAbove = BESIDE.rowsAboveSecondBoard + 1;
	const left = {columns: room.columns - main.columns - GAP, rows: room.rows - rowsAbove};
	const tallest = Math.round(main.cell.height * INSET_SHARE);
	const cells = main.cell.isPicture ? picturesBetween(tallest, CELL_ROWS.tiny) : [TEXT_CELL];
	const second = cells.map(cell => fitOf(cell, size)).find(fit => fitsIn(left, fit));
	const panel = panelBeside(room, main);
	if (!panel || !second) return undefined;
	const [columns, rows] = [Math.max(panel.columns, second.columns), Math.max(panel.rows, second.rows + rowsAbove)];
	return {main, second: {...second, place: 'panel'}, panel: {...panel, columns, rows}};
}

function twoBoards(room: Room, main: Fit, {size}: Content): Layout | undefined {
	return sideBySide(room, main) ?? inset(room, main, size);
}

/** As much of a text board as fits, with the panel wherever it hides less of it. */
function scrolled(room: Room, {size, neededRows}: Content): Layout {
	const part = (rows: number): Fit => {
		const across = Math.floor((room.columns - labelWidthOf(size)) / TEXT_CELL.width);
		return fitOf(TEXT_CELL, size, Math.min(size, across), Math.min(size, rows - 1));
	};
	const tall = part(room.rows);
	const beside = panelBeside(room, tall);
	if (beside) return {main: tall, panel: beside};
	// The title's row is taken too, and the board keeps at least a few.
	const rows = room.rows + 1;
	const main = part(rows - Math.min(neededRows, rows - LEAST_SCROLLED_ROWS));
	return {main, panel: {place: 'below', columns: room.columns, rows: rows - main.rows}, isCramped: true};
}

/** The picture cells to try, the largest first. A tall window also tries them a column short of square. */
function picturesFor(room: Room, size: number): CellSize[] {
	return picturesBetween(CELL_ROWS.most, CELL_ROWS.least).flatMap(cell => {
		const mayNarrow = cell.height >= CELL_ROWS.leastNarrowed && room.rows > size * (cell.height + SPARE_ROWS);
		return mayNarrow ? [cell, {...cell, width: cell.width - 1}] : [cell];
	});
}

/** A board that would fill too little of the height takes the title's row too, if that gives it larger cells. */
function enlarged(room: Room, layout: Layout, fits: readonly Fit[], content: Content): Layout {
	const larger = fits.find(fit => fit.cell.height === layout.main.cell.height + 1);
	if (!larger || !layout.main.cell.isPicture || layout.main.rows >= LEAST_SHARE * (room.rows + 2)) return layout;
	const cramped = oneBoard({...room, rows: room.rows + 1}, larger, content);
	return cramped ? {...cramped, isCramped: true} : layout;
}

/** The largest cells that fit. Two boards that cannot both fit are laid out as one. */
export function layOut(room: Room, content: Content): Layout {
	const pictures = content.isPicture ? picturesFor(room, content.size) : [];
	const fits = [...pictures, TEXT_CELL].map(cell => fitOf(cell, content.size));
	for (const arrange of content.hasSecond ? [twoBoards, oneBoard] : [oneBoard]) {
		for (const fit of fits) {
			const layout = arrange(room, fit, content);
			if (layout) return layout.second ? layout : enlarged(room, layout, fits, content);
		}
	}
	return scrolled(room, content);
}

/** The largest whole board that fits the room, if any does. */
export function largestFit(room: Room, size: number, isPicture: boolean): Fit | undefined {
	const cells = [...(isPicture ? picturesBetween(CELL_ROWS.most, CELL_ROWS.least) : []), TEXT_CELL];
	return cells.map(cell => fitOf(cell, size)).find(fit => fitsIn(room, fit));
}

/** The columns that a whole layout takes. */
export function columnsOf({main, second, panel}: Layout): number {
	const boards = main.columns + (second?.place === 'beside' ? GAP + second.columns : 0);
	return panel.place === 'beside' ? boards + GAP + panel.columns : Math.max(boards, panel.columns);
}
