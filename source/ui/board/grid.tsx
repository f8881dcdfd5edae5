import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Point} from '../../engine/grid.js';
import {scrollTo} from '../components/choices.js';
import {Clickable} from '../components/clickable.js';
import type {Event} from '../screen.js';
import {tones} from '../theme.js';
import {labelWidthOf, type Viewport} from './layout.js';
import {type CellSize, drawTiles, type Tile} from './tile.js';

function label(index: number, isLit: boolean): string {
	return (isLit ? tones.lit : tones.plain)(String(index));
}

/** The column numbers. Two-column cells have room for only the last digit. */
function headingOf(first: number, count: number, {width}: CellSize, aimed?: number): string {
	const numbers = Array.from({length: count}, (_, step) => {
		const x = first + step;
		const shown = width < 3 ? x % 10 : x;
		const [digits, left] = [String(shown).length, (width - String(shown).length) >> 1];
		return ' '.repeat(left) + label(shown, x === aimed) + ' '.repeat(width - left - digits);
	});
	return numbers.join('');
}

type RowProps = CellSize & {
	readonly tiles: readonly Tile[];
	readonly y: number;
	readonly first: number;
	readonly count: number;
	/** The cursor's column, if it is in this row. */
	readonly aimed?: number;
};

function isSameRow({tiles, ...rest}: RowProps, after: RowProps): boolean {
	const keys = Object.keys(rest) as (keyof typeof rest)[];
	if (keys.some(key => rest[key] !== after[key]) || tiles.length !== after.tiles.length) return false;
	return tiles === after.tiles || tiles.every((tile, x) => tile === after.tiles[x]);
}

/** Memoised, so that a row is redrawn only when its tiles or its cursor change. */
const Row = memo(function Row({tiles, y, first, count, aimed, ...cell}: RowProps): ReactNode {
	const margin = labelWidthOf(tiles.length);
	const number = `${' '.repeat(margin - 1 - String(y).length)}${label(y, aimed !== undefined)} `;
	const lines = drawTiles(tiles.slice(first, first + count), cell, aimed === undefined ? undefined : aimed - first);
	const numbered = lines.map((line, row) => (row === (cell.height - 1) >> 1 ? number : ' '.repeat(margin)) + line);
	return `\n${numbered.join('\n')}`;
}, isSameRow);

type GridProps = {
	/** Indexed `[y][x]`. */
	readonly tiles: readonly (readonly Tile[])[];
	readonly viewport: Viewport;
	readonly cursor?: Point;
	/** The cell to keep in view, if not all fit. By default, the cursor. */
	readonly focus?: Point;
	/** Whether a click aims at a cell. */
	readonly isTarget?: boolean;
};

/** A board with row and column labels, the cursor's highlighted. It is a single `Text`, which Ink lays out quickly. */
export function Grid({tiles, viewport, cursor, focus = cursor, isTarget}: GridProps): ReactNode {
	const {cell, across, down} = viewport;
	const margin = labelWidthOf(tiles.length);
	const [left, top] = [scrollTo(focus?.x ?? 0, tiles.length, across), scrollTo(focus?.y ?? 0, tiles.length, down)];
	const cellAt = ({x, y}: Point): Event | undefined => {
		if (x < margin || y < 1) return undefined;
		return {name: 'cell', x: left + Math.floor((x - margin) / cell.width), y: top + Math.floor((y - 1) / cell.height)};
	};
	return (
		<Clickable
			clickEvent={isTarget ? cellAt : undefined}
			flexDirection="column"
			width={viewport.columns}
			height={viewport.rows}
		>
			<Text wrap="truncate">
				{' '.repeat(margin) + headingOf(left, across, cell, cursor?.x)}
				{tiles.slice(top, top + down).map((row, step) => (
					<Row
						key={step}
						{...cell}
						tiles={row}
						y={top + step}
						first={left}
						count={across}
						aimed={cursor?.y === top + step ? cursor.x : undefined}
					/>
				))}
			</Text>
		</Clickable>
	);
}
