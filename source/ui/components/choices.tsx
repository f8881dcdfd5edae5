import type {ReactNode} from 'react';
import {clip, pad} from '../layout.js';
import {SCREEN, tones} from '../theme.js';
import {Lines} from './lines.js';
import {PANEL_MARGIN} from './panel.js';

type ChoicesProps = {readonly items: readonly string[]; readonly selected: number; readonly rows: number};

const WIDTH = SCREEN.columns - PANEL_MARGIN - 4;

/** A list as wide as a panel, scrolled to keep the chosen item in view. */
export function Choices({items, selected, rows}: ChoicesProps): ReactNode {
	const first = Math.max(0, Math.min(selected - (rows >> 1), items.length - rows));
	const lines = items.slice(first, first + rows).map((item, row) => {
		const text = ` ${pad(clip(item, WIDTH), WIDTH)} `;
		return first + row === selected ? `${tones.accent('▸')} ${tones.lit(text)}` : `  ${text}`;
	});
	return <Lines lines={lines} />;
}
