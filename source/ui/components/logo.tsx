import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {type CellSize, drawTiles, pictureCell, TEXT_CELL, type Tile} from '../board/tile.js';
import {drawPicture} from '../picture/pixels.js';
import {tones} from '../theme.js';
import type {Size} from '../window.js';
import {Lines} from './lines.js';

const BLIND = [
	'█████  ██     ██ ██   ██ █████ ',
	'██  ██ ██     ██ ███  ██ ██  ██',
	'█████  ██     ██ ██ █ ██ ██  ██',
	'██  ██ ██     ██ ██  ███ ██  ██',
	'█████  ██████ ██ ██   ██ █████ ',
];

const SHOT = [
	' █████ ██  ██  █████  ██████',
	'██     ██  ██ ██   ██   ██  ',
	' ████  ██████ ██ + ██   ██  ',
	'    ██ ██  ██ ██   ██   ██  ',
	'█████  ██  ██  █████    ██  ',
];

const NAME = BLIND.map((row, index) => `${row}  ${SHOT[index]}`);

const NAME_COLUMNS = NAME[0]?.length ?? 0;

/** Colour gradients, from the top of a letter to the bottom. */
const WATER = [39, 33, 33, 27, 27];
const FLAME = [214, 208, 202, 196, 160];

/** The name with each of its blocks this many pixels high. */
function drawName(blockHeight: number): string[] {
	const blockWidth = Math.ceil(blockHeight / 2);
	return drawPicture(NAME_COLUMNS * blockWidth, NAME.length * blockHeight, (x, y) => {
		const [column, row] = [Math.floor(x / blockWidth), Math.floor(y / blockHeight)];
		const colours = column < NAME_COLUMNS / 2 + 1 ? WATER : FLAME;
		const block = NAME[row]?.[column];
		// The bull's-eye is square, so it is half a block high.
		const isBullseye = block === '+' && Math.abs((y % blockHeight) + 0.5 - blockHeight / 2) <= blockWidth / 2;
		return block === '█' || isBullseye ? colours[row] : undefined;
	});
}

type LogoProps = Size & {readonly logoTiles: readonly Tile[]; readonly isPicture: boolean};

/** The logo's sizes, largest first: a letter block's height in pixels, and the tile strip's height in rows. */
const SIZES = [
	{block: 6, strip: 6},
	{block: 4, strip: 5},
	{block: 4, strip: 4},
	{block: 2, strip: 3},
	{block: 2, strip: 2},
	{block: 1, strip: 2},
];

const LEAST_ROWS = 3;

/** Whether the logo shows the game's name in this room, with its blank row below. */
export const hasRoomForName = ({columns, rows}: Size): boolean => columns >= NAME_COLUMNS && rows > NAME.length;

/** The largest logo that fits the room: the name and the strip, one of them, or nothing. */
function logoFor({logoTiles, isPicture, ...room}: LogoProps): string[] {
	const [columns, rows] = [room.columns, room.rows - 1];
	const strip = (cell: CellSize): string[] => drawTiles(logoTiles.slice(0, Math.floor(columns / cell.width)), cell);
	if (rows < LEAST_ROWS) return [];
	if (!hasRoomForName(room)) return strip(isPicture ? pictureCell(2) : TEXT_CELL);
	if (!isPicture) {
		const name = BLIND.map((row, index) => `${tones.sea(row)}  ${tones.wreck(SHOT[index] ?? '')}`);
		return rows >= name.length + 2 ? [...name, '', ...strip(TEXT_CELL)] : name;
	}
	const size = SIZES.find(({block, strip: stripRows}) => {
		const width = Math.max(NAME_COLUMNS * Math.ceil(block / 2), logoTiles.length * pictureCell(stripRows).width);
		return width <= columns && Math.ceil((NAME.length * block) / 2) + 1 + stripRows <= rows;
	});
	return size ? [...drawName(size.block), '', ...strip(pictureCell(size.strip))] : drawName(2);
}

export const LOGO_COLUMNS = 192;

/** The game's name above a strip of each game's board, with a blank row below. */
export const Logo = memo(function Logo(props: LogoProps): ReactNode {
	const lines = logoFor(props);
	return (
		<Box flexDirection="column" alignItems="center" flexShrink={0} marginBottom={lines.length > 0 ? 1 : 0}>
			{lines.map((line, row) => (
				<Lines key={row} lines={[line]} />
			))}
		</Box>
	);
});
