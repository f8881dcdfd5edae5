import type {ReactNode} from 'react';
import type {Grid as Cells, Point} from '../../engine/grid.js';
import {type Tone, tones} from '../theme.js';
import {Lines} from './lines.js';
import {HEADER_ROWS} from './page.js';
import {PANEL_MARGIN, Panel} from './panel.js';

/** How one cell looks: three characters. Under the cursor it shows as `aimed`, by default its middle one. */
export type Tile = {readonly art: string; readonly tone: Tone; readonly aimed?: string; readonly isUnknown?: boolean};

/** A titled grid of tiles, indexed `[y][x]`. `mark` lights up a cell that has just been shot. */
export type Board = {readonly title: string; readonly tiles: readonly (readonly Tile[])[]; readonly mark?: Point};

/** The cells a side that the page has room for. */
const SIZE = 10;
const TILE_WIDTH = 3;
const LABEL_WIDTH = 2;

/** The columns that a grid takes, with its border. */
export const GRID_WIDTH = LABEL_WIDTH + SIZE * TILE_WIDTH + PANEL_MARGIN;

/** The rows inside a grid's border. */
export const GRID_ROWS = SIZE + 1;

/** The cell under a place on the screen, for a grid at a page's top left. */
export function cellUnder({x, y}: Point, grid: Cells): Point | undefined {
	const cell = {x: Math.floor((x - PANEL_MARGIN / 2 - LABEL_WIDTH) / TILE_WIDTH), y: y - HEADER_ROWS - 2};
	return grid.has(cell) ? cell : undefined;
}

/** The tiles as one string, with one style for each run of a tone. */
export function drawTiles(tiles: readonly Tile[]): string {
	let drawn = '';
	let run = '';
	for (const [index, {art, tone}] of tiles.entries()) {
		run += art;
		if (tiles[index + 1]?.tone === tone) continue;
		drawn += tone(run);
		run = '';
	}
	return drawn;
}

function label(index: number, isLit: boolean): string {
	return (isLit ? tones.accent : tones.quiet)(String(index));
}

function isAt(point: Point | undefined, x: number, y: number): boolean {
	return point?.x === x && point.y === y;
}

type GridProps = {readonly board: Board; readonly cursor?: Point};

/** A board, with the cursor in brackets and its row and column labels lit. */
export function Grid({board, cursor}: GridProps): ReactNode {
	const heading = `  ${board.tiles.map((_row, x) => ` ${label(x, x === cursor?.x)} `).join('')}`;
	const rows = board.tiles.map((row, y) => {
		const tiles = row.map((tile, x) => {
			const tone = isAt(board.mark, x, y) ? tones.flash : isAt(cursor, x, y) ? tones.lit : undefined;
			return tone ? {art: `[${tile.aimed ?? tile.art[1]}]`, tone} : tile;
		});
		return `${label(y, y === cursor?.y)} ${drawTiles(tiles)}`;
	});
	return (
		<Panel title={board.title} width={GRID_WIDTH} rows={GRID_ROWS}>
			<Lines lines={[heading, ...rows]} />
		</Panel>
	);
}
