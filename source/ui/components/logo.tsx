import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {drawTiles, pictureCell, TEXT_CELL, type Tile} from '../board/tile.js';
import {drawPicture} from '../picture/pixels.js';
import {tones} from '../theme.js';
import type {Room} from '../window.js';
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

/** From the top of a letter to its foot. */
const [WATER, FLAME] = [
	[39, 33, 33, 27, 27],
	[214, 208, 202, 196, 160],
];

/** The name with each of its blocks this many pixels high. */
function drawName(blockHeight: number): string[] {
	const blockWidth = Math.ceil(blockHeight / 2);
	return drawPicture(NAME_COLUMNS * blockWidth, NAME.length * blockHeight, (x, y) => {
		const [column, row] = [Math.floor(x / blockWidth), Math.floor(y / blockHeight)];
		const colours = column < NAME_COLUMNS / 2 + 1 ? WATER : FLAME;
		return NAME[row]?.[column]?.trim() ? colours[row] : undefined;
	});
}

type LogoProps = Room & {readonly emblem: readonly Tile[]; readonly isPicture: boolean};

/** The largest logo that fits the room, which may be none. */
function logoFor({columns, rows, emblem, isPicture}: LogoProps): string[] {
	const strip = (height: number): string[] => {
		const cell = isPicture ? pictureCell(height) : TEXT_CELL;
		return drawTiles(emblem.slice(0, Math.floor(columns / cell.width)), cell);
	};
	if (columns < NAME_COLUMNS) return rows >= 3 ? strip(2) : [];
	if (isPicture && columns >= 2 * NAME_COLUMNS + 6 && rows >= 16) return [...drawName(4), '', ...strip(4)];
	const name = isPicture
		? drawName(2)
		: BLIND.map((row, index) => `${tones.sea(row)}  ${tones.wreck(SHOT[index] ?? '')}`);
	if (isPicture && columns >= 96 && rows >= 10) return [...name, '', ...strip(3)];
	if (rows >= 8) return [...name, '', ...strip(2)];
	if (rows >= 6) return isPicture ? [...drawName(1), ...strip(2)] : [...name, ...strip(1)];
	return rows >= 3 ? strip(2) : [];
}

/** The game's name above a strip of each game's board, with a blank row below. */
export const Logo = memo(function Logo(props: LogoProps): ReactNode {
	const lines = logoFor({...props, rows: props.rows - 1});
	return (
		<Box flexDirection="column" alignItems="center" flexShrink={0} marginBottom={lines.length > 0 ? 1 : 0}>
			{lines.map((line, row) => (
				<Lines key={row} lines={[line]} />
			))}
		</Box>
	);
});
