import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Fact} from '../../../engine/scoring.js';
import {GAP, TALL_PANEL, textRows} from '../../board/layout.js';
import {Flow, Lines, Prose} from '../../components/lines.js';
import {drawNumber} from '../../picture/numerals.js';
import type {Ending} from '../../scene.js';
import {badge, tones} from '../../theme.js';
import {flowed, gapFrom, type PanelProps} from './panel-parts.js';

/** The panel sizes that a large score needs, and one of double size. */
const SCORE_SIZES = [
	{columns: 27, rows: 6},
	{columns: 52, rows: TALL_PANEL},
];

function factLine([label, value]: Fact, width: number): string {
	return `${tones.quiet(label)}${' '.repeat(width - label.length)}${value}`;
}

/** The panel of a finished game: the score and one headline, a few facts, and what comes next. */
export function EndPanel(props: PanelProps & {readonly ending: Ending}): ReactNode {
	const {layout, ending, notes, summary: {subtitle = '', facts = []} = {}} = props;
	const {score, lines} = ending;
	const [gap, isBeside] = [gapFrom(props), layout.panel.place === 'beside'];
	const scale = SCORE_SIZES.filter(
		size => layout.panel.columns >= size.columns && textRows(layout) >= size.rows,
	).length;
	const headline = [badge(ending.headline, ending.isWon ? tones.good : tones.hit)];
	const isLarge = score && layout.main.cell.isPicture && (isBeside || layout.panel.columns >= 70);
	const sizes = isLarge ? [scale, scale - 1].filter(size => size > 0).map(size => drawNumber(score.value, size)) : [];
	const numerals = sizes.find(([row]) => stringWidth(`${row}  ${headline}`) <= layout.panel.columns) ?? [];
	const figure = score
		? [numerals.length > 0 ? tones.quiet(score.unit) : `${tones.strong(String(score.value))} ${score.unit}`]
		: [];
	const labelWidth = Math.max(0, ...facts.map(([label]) => label.length)) + 2;
	const isRow = !isBeside && numerals.length > 0;
	return (
		<Box
			flexDirection={isRow ? 'row' : 'column'}
			flexShrink={0}
			columnGap={2 * GAP}
			rowGap={gap}
			marginTop={gapFrom(props, 8)}
		>
			{numerals.length > 0 ? (
				<Box flexShrink={0} columnGap={2}>
					<Lines lines={numerals} />
					<Box flexDirection="column" flexShrink={0} justifyContent="flex-end">
						<Lines lines={[...headline, ...(subtitle ? [subtitle] : figure)]} />
					</Box>
				</Box>
			) : (
				<Flow items={[...headline, ...figure, subtitle].filter(Boolean)} gap={2} />
			)}
			<Box flexDirection="column" flexShrink={isRow ? 1 : 0} rowGap={gap}>
				{lines.length > 0 && <Prose lines={lines} />}
				{isBeside || isRow ? (
					facts.length > 0 && <Lines lines={facts.map(fact => factLine(fact, labelWidth))} />
				) : (
					<Flow items={facts.map(fact => factLine(fact, fact[0].length + 1))} />
				)}
				{notes.length > 0 && <Prose lines={flowed(layout, notes)} />}
			</Box>
		</Box>
	);
}
