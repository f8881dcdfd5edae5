import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Line} from '../components/lines.js';
import {tones} from '../theme.js';
import {labelWidthOf} from './layout.js';
import type {Tile} from './tile.js';

export const flatColumns = (size: number): number => labelWidthOf(size) + 2 * size;

/** A board too small for pictures: one sign for each cell, with brackets around the marked ones. */
export function FlatGrid({tiles}: {readonly tiles: readonly (readonly Tile[])[]}): ReactNode {
	const margin = labelWidthOf(tiles.length) - 1;
	const between = (left?: Tile, right?: Tile): string => {
		if (left?.isMarked) return tones.accent(right?.isMarked ? '|' : ']');
		return right?.isMarked ? tones.accent('[') : ' ';
	};
	const rows = tiles.map((row, y) => {
		const cells = row.map((tile, x) => between(row[x - 1], tile) + (tile.sign ?? tones.quiet('·')));
		return String(y).padStart(margin) + cells.join('') + between(row.at(-1));
	});
	const heading = ' '.repeat(margin) + tiles.map((_, x) => ` ${x % 10}`).join('');
	return (
		<Box flexShrink={0} width={flatColumns(tiles.length)} height={tiles.length + 1}>
			<Line>{[heading, ...rows].join('\n')}</Line>
		</Box>
	);
}
