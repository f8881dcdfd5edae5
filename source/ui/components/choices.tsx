import {Box} from 'ink';
import type {ReactNode} from 'react';
import {tones} from '../theme.js';
import type {Size} from '../window.js';
import {Clickable} from './clickable.js';
import {Line} from './lines.js';

type ChoicesProps = Size & {
	readonly count: number;
	readonly selected: number;
	/** Returns an item's text. It is called only for visible items, since there may be thousands. */
	itemAt(index: number): string;
};

/** The index of the first visible item, chosen to keep the selected one near the middle. */
export function scrollTo(selected: number, count: number, fitting: number): number {
	return Math.max(0, Math.min(selected - (fitting >> 1), count - fitting));
}

/** A list, scrolled to keep the chosen item in view. A click picks an item. */
export function Choices({count, selected, itemAt, columns, rows}: ChoicesProps): ReactNode {
	const first = scrollTo(selected, count, rows);
	const shown = Array.from({length: Math.min(rows, count)}, (_, row) => first + row);
	return (
		<Box flexDirection="column" flexShrink={0} width={columns}>
			{shown.map(index => (
				<Clickable key={index} clickEvent={{name: 'pick', index}}>
					<Line>
						{index === selected ? `${tones.accent('▸')}${tones.lit(` ${itemAt(index)} `)}` : `  ${itemAt(index)}`}
					</Line>
				</Clickable>
			))}
		</Box>
	);
}
