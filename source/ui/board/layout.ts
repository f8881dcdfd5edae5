import type {Size} from '../window.js';
import {type CellSize, pictureCell, TEXT_CELL} from './tile.js';

/** A board's cell size, how many cells are visible across and down, and its total size with labels. */
export type Viewport = Size & {readonly cell: CellSize; readonly across: number; readonly down: number};

/** Where a page's boards and text panel go. Boards have title rows only when there are two. */
export type Layout = {
	readonly main: Viewport;
	/** The second board, if there is room for it: next to the main one, or at the foot of the panel. */
	readonly second?: Viewport & {readonly place: 'beside' | 'panel'};
	readonly panel: Size & {readonly place: 'beside' | 'below'};
	/** True if the page's title row is used for content. */
	readonly isCramped?: boolean;
};

export type Content = {
	/** The cells along each side of a board. */
	readonly size: number;
	readonly hasSecond: boolean;
	readonly isPicture: boolean;
	/** The panel's minimum height when it is as wide as the window. */
	readonly neededRows: number;
};

export const GAP = 3;

/** The limits on a panel beside the board. It is taller than a short board where the window allows. */
const BESIDE = {leastColumns: 27, mostColumns: 64, wantedRows: 17, rowsAboveSecondBoard: 8, rowsWithSecondBoard: 22};

/** The minimum height of a panel with large lettering. A panel beside a picture grows to this if it can. */
export const TALL_PANEL = 28;

/** The limits on a panel below the board. It is wider than a narrow board where the window allows. */
const BELOW = {leastRows: 4, mostRows: 14, wantedColumns: 52, leastRowsWhenNarrow: 6};

/**
 * With two boards, a panel narrower than `wantedColumns` moves below them, provided it gets `wantedRows` there.
 * With fewer, a salvo's results would push the second board out on some turns and not on others.
 */
const PAIR = {wantedColumns: 40, wantedRows: 6};

/** Picture cell heights. `tiny` is for a second board only; cells from `leastNarrowed` up may lose a column. */
const CELL_ROWS = {tiny: 1, least: 2, leastNarrowed: 4, most: 9};

/** With this many spare rows per board row, taller cells that are one column narrower fill the window better. */
const SPARE_ROWS = 0.9;

/** The minimum fraction of the window's height that a single board should fill. */
const LEAST_SHARE = 0.6;

/** The rows that a scrolled board keeps, with its heading. */
const LEAST_SCROLLED_ROWS = 5;

/** A second board's largest size, as a share of the main one's. */
const INSET_SHARE = 2 / 3;

export function labelWidthOf(size: number): number {
	return String(size - 1).length + 1;
}

function viewportOf(cell: CellSize, size: number, across = size, down = size): Viewport {
	return {cell, across, down, columns: labelWidthOf(size) + across * cell.width, rows: 1 + down * cell.height};
}

/** The picture cell sizes in this range of heights, tallest first. */
function picturesBetween(tallest: number, shortest: number): CellSize[] {
	const heights = Array.from({length: tallest - shortest + 1}, (_, step) => tallest - step);
	return heights.map(pictureCell);
}

function fitsIn(room: Size, {columns, rows}: Size): boolean {
	return columns <= room.columns && rows <= room.rows;
}

function panelBeside(room: Size, taken: Size): Layout['panel'] | undefined {
	const columns = Math.min(BESIDE.mostColumns, room.columns - taken.columns - GAP);
	if (columns < BESIDE.leastColumns || !fitsIn(room, taken)) return undefined;
	return {place: 'beside', columns, rows: Math.min(room.rows, Math.max(taken.rows, BESIDE.wantedRows))};
}

function panelBelow(room: Size, taken: Size, leastRows = BELOW.leastRows): Layout['panel'] | undefined {
	const rows = Math.min(BELOW.mostRows, room.rows - taken.rows);
	if (rows < leastRows || !fitsIn(room, taken)) return undefined;
	return {place: 'below', columns: Math.max(taken.columns, Math.min(room.columns, BELOW.wantedColumns)), rows};
}

function oneBoard(room: Size, main: Viewport, {neededRows}: Content): Layout | undefined {
	const {isPicture} = main.cell;
	const rows = isPicture && room.rows >= TALL_PANEL ? Math.max(main.rows, TALL_PANEL) : main.rows;
	// Ignore `neededRows` for a picture, or a long message would switch the board to text in mid-game.
	const belowPicture = main.columns <= BELOW.wantedColumns ? BELOW.leastRowsWhenNarrow : BELOW.leastRows;
	const panel = panelBeside(room, {...main, rows}) ?? panelBelow(room, main, isPicture ? belowPicture : neededRows);
	return panel && {main, panel};
}

/** Two boards of one size, which share a panel. */
function sideBySide(room: Size, main: Viewport): Layout | undefined {
	const both = {columns: 2 * main.columns + GAP, rows: main.rows + 1};
	const beside = panelBeside(room, both);
	const isNarrow = !beside || beside.columns < PAIR.wantedColumns;
	const panel = (isNarrow && panelBelow(room, both, PAIR.wantedRows)) || beside;
	return panel && {main, second: {...main, place: 'beside'}, panel};
}

/** A smaller second board, at the foot of the panel. */
function inset(room: Size, main: Viewport, size: number): Layout | undefined {
	const rowsAbove = BESIDE.rowsAboveSecondBoard + 1;
	const left = {columns: room.columns - main.columns - GAP, rows: room.rows - rowsAbove};
	const tallest = Math.round(main.cell.height * INSET_SHARE);
	const cells = main.cell.isPicture ? picturesBetween(tallest, CELL_ROWS.tiny) : [TEXT_CELL];
	const second = cells.map(cell => viewportOf(cell, size)).find(viewport => fitsIn(left, viewport));
	const panel = panelBeside(room, main);
	if (!panel || !second) return undefined;
	const [columns, rows] = [
		Math.max(panel.columns, second.columns),
		Math.max(panel.rows, second.rows + rowsAbove, Math.min(room.rows, BESIDE.rowsWithSecondBoard)),
	];
	return {main, second: {...second, place: 'panel'}, panel: {...panel, columns, rows}};
}

function twoBoards(room: Size, main: Viewport, {size}: Content): Layout | undefined {
	return sideBySide(room, main) ?? inset(room, main, size);
}

/** Shows as much of a text board as fits, with the panel beside it if possible and below it otherwise. */
function scrolled(room: Size, {size, neededRows}: Content): Layout {
	const part = (rows: number): Viewport => {
		const across = Math.floor((room.columns - labelWidthOf(size)) / TEXT_CELL.width);
		return viewportOf(TEXT_CELL, size, Math.min(size, across), Math.min(size, rows - 1));
	};
	const tall = part(room.rows);
	const beside = panelBeside(room, tall);
	if (beside) return {main: tall, panel: beside};
	// Use the title row too, and leave the board at least `LEAST_SCROLLED_ROWS`.
	const rows = room.rows + 1;
	const main = part(rows - Math.min(neededRows, rows - LEAST_SCROLLED_ROWS));
	return {main, panel: {place: 'below', columns: room.columns, rows: rows - main.rows}, isCramped: true};
}

/** The picture cell sizes to try, largest first. A tall window also tries cells one column narrower than square. */
function picturesFor(room: Size, size: number): CellSize[] {
	return picturesBetween(CELL_ROWS.most, CELL_ROWS.least).flatMap(cell => {
		const mayNarrow = cell.height >= CELL_ROWS.leastNarrowed && room.rows > size * (cell.height + SPARE_ROWS);
		return mayNarrow ? [cell, {...cell, width: cell.width - 1}] : [cell];
	});
}

/** If the board fills too little of the height, uses the title row too when that allows larger cells. */
function enlarged(room: Size, layout: Layout, fits: readonly Viewport[], content: Content): Layout {
	const larger = fits.find(viewport => viewport.cell.height === layout.main.cell.height + 1);
	if (!larger || !layout.main.cell.isPicture || layout.main.rows >= LEAST_SHARE * (room.rows + 2)) return layout;
	const cramped = oneBoard({...room, rows: room.rows + 1}, larger, content);
	return cramped ? {...cramped, isCramped: true} : layout;
}

/** Picks the layout with the largest cells that fit. If two boards cannot fit, it shows one. */
export function layOut(room: Size, content: Content): Layout {
	const pictures = content.isPicture ? picturesFor(room, content.size) : [];
	const fits = [...pictures, TEXT_CELL].map(cell => viewportOf(cell, content.size));
	for (const arrange of content.hasSecond ? [twoBoards, oneBoard] : [oneBoard]) {
		for (const viewport of fits) {
			const layout = arrange(room, viewport, content);
			if (layout) return layout.second ? layout : enlarged(room, layout, fits, content);
		}
	}
	return scrolled(room, content);
}

export function largestFit(
	room: Size,
	size: number,
	isPicture: boolean,
	leastRows = CELL_ROWS.least,
): Viewport | undefined {
	const cells = [...(isPicture ? picturesBetween(CELL_ROWS.most, leastRows) : []), TEXT_CELL];
	return cells.map(cell => viewportOf(cell, size)).find(viewport => fitsIn(room, viewport));
}

/** The panel's rows, less those of a second board at its foot. */
export function textRows({panel, second}: Layout): number {
	return panel.rows - (second?.place === 'panel' ? second.rows + 1 : 0);
}

export function columnsOf({main, second, panel}: Layout): number {
	const boards = main.columns + (second?.place === 'beside' ? GAP + second.columns : 0);
	return panel.place === 'beside' ? boards + GAP + panel.columns : Math.max(boards, panel.columns);
}
