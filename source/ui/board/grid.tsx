import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Point} from '../../engine/grid.js';
import {scrollTo} from '../components/choices.js';
import {Clickable} from '../components/clickable.js';
import type {Event} from '../screen.js';
import {type Tone, tones} from '../theme.js';
import {labelWidthOf, type Viewport} from './layout.js';
import {type CellSize, drawTiles, type Tile} from './tile.js';

/** What stands at the head of a row or column: a number, and perhaps a one-character sign after it. */
export type Label = {readonly value: number; readonly sign?: string; readonly tone?: Tone};

/** Labels to show in place of the coordinates. They must be no wider. */
export type Labels = {readonly rows: readonly Label[]; readonly columns: readonly Label[]};

/** A label in this many columns, with its number starting at `left`. */
function drawLabel({value, sign = '', tone = tones.plain}: Label, isLit: boolean, left: number, width: number): string {
	const text = `${value}${sign}`;
	return ' '.repeat(left) + (isLit ? tones.lit : tone)(text) + ' '.repeat(width - left - text.length);
}

/** The column numbers. Two-column cells have room for only the last digit. */
function headingOf(first: number, count: number, {width}: CellSize, aimed?: number, labels?: Labels): string {
	const numbers = Array.from({length: count}, (_, step) => {
		const x = first + step;
		const label = labels?.columns[x] ?? {value: width < 3 ? x % 10 : x};
		return drawLabel(label, x === aimed, (width - String(label.value).length) >> 1, width);
	});
	return numbers.join('');
}

type RowProps = CellSize & {
	readonly tiles: readonly Tile[];
	/** The row's label, styled and as wide as the margin. */
	readonly number: string;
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
const Row = memo(function Row({tiles, number, first, count, aimed, ...cell}: RowProps): ReactNode {
	const margin = labelWidthOf(tiles.length);
	const lines = drawTiles(tiles.slice(first, first + count), cell, aimed === undefined ? undefined : aimed - first);
	const numbered = lines.map((line, row) => (row === (cell.height - 1) >> 1 ? number : ' '.repeat(margin)) + line);
	return `\n${numbered.join('\n')}`;
}, isSameRow);

type GridProps = {
	/** Indexed `[y][x]`. */
	readonly tiles: readonly (readonly Tile[])[];
	readonly labels?: Labels;
	readonly viewport: Viewport;
	readonly cursor?: Point;
	/** The cell to keep in view, if not all fit. By default, the cursor. */
	readonly focus?: Point;
	/** Whether a click aims at a cell. */
	readonly isTarget?: boolean;
};

/** A board with row and column labels, the cursor's highlighted. It is a single `Text`, which Ink lays out quickly. */
export function Grid({tiles, labels, viewport, cursor, focus = cursor, isTarget}: GridProps): ReactNode {
	const {cell, across, down} = viewport;
	const margin = labelWidthOf(tiles.length);
	const [left, top] = [scrollTo(focus?.x ?? 0, tiles.length, across), scrollTo(focus?.y ?? 0, tiles.length, down)];
	const cellAt = ({x, y}: Point): Event | undefined => {
		if (x < margin || y < 1) return undefined;
		return {name: 'cell', x: left + Math.floor((x - margin) / cell.width), y: top + Math.floor((y - 1) / cell.height)};
	};
	const numberOf = (y: number): string => {
		const label = labels?.rows[y] ?? {value: y};
		return drawLabel(label, y === cursor?.y, margin - 1 - String(label.value).length, margin);
	};
	return (
		<Clickable
			clickEvent={isTarget ? cellAt : undefined}
			flexDirection="column"
			width={viewport.columns}
			height={viewport.rows}
		>
			<Text wrap="truncate">
				{' '.repeat(margin) + headingOf(left, across, cell, cursor?.x, labels)}
				{tiles.slice(top, top + down).map((row, step) => (
					<Row
						key={step}
						{...cell}
						tiles={row}
						number={numberOf(top + step)}
						first={left}
						count={across}
						aimed={cursor?.y === top + step ? cursor.x : undefined}
					/>
				))}
			</Text>
		</Clickable>
	);
}
