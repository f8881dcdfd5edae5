import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {GAP, type Layout, TALL_PANEL} from '../../board/layout.js';
import {Flow, Line, Lines, Prose, wrappedRows} from '../../components/lines.js';
import {fitLettering, LETTER_ROWS} from '../../picture/lettering.js';
import {drawNumber} from '../../picture/numerals.js';
import type {Ending} from '../../scene.js';
import {badge, tones} from '../../theme.js';
import {Extras, extraRowsOf, flowed, gapOf, type PanelProps, Records, rowsOf} from './panel-parts.js';

/** The rows that the end screen's text needs beside the board. */
export const ENDING_ROWS = 16;

/** The panel widths needed for a double-size score, and for a large score under the board. */
const SCORE_COLUMNS = {doubled: 56, below: 80};

/** Rows reserved for the rank and solver comparison, so that the layout does not jump when they arrive. */
const VERDICT_ROWS = 3;

/** Large letters leave at least these rows for the roster. */
const ROSTER_ROWS = 2;

/** The minimum height for showing the final messages on separate lines, with a blank row above. */
const UNBROKEN_ROWS = 6;

/** How large the score is drawn, where 0 is not at all. */
function scaleOf(layout: Layout): number {
	const {place, columns} = layout.panel;
	if (!layout.main.cell.isPicture) return 0;
	if (place === 'below') return columns >= SCORE_COLUMNS.below ? 1 : 0;
	if (rowsOf(layout) >= TALL_PANEL && columns >= SCORE_COLUMNS.doubled) return 2;
	return rowsOf(layout) >= ENDING_ROWS ? 1 : 0;
}

/** The headline in large letters, unless the score is as large as they would be. */
function largeHeadlineOf({headline, isWon, score}: Ending, {panel}: Layout, scale: number): string[] {
	if (panel.place === 'below' || scale < (score ? 2 : 1)) return [];
	const ink = isWon ? 'gold' : 'flame';
	const room = {columns: panel.columns, rows: LETTER_ROWS * scale};
	const whole = fitLettering({text: headline, ink}, room);
	if (whole.length > 0) return whole;
	return headline.split(' ').flatMap((text, index) => [...(index > 0 ? [''] : []), ...fitLettering({text, ink}, room)]);
}

/** Splits a line that is too wide into its sentences, if each of those fits. */
export function bySentence(line: string, columns: number): string[] {
	const fits = (text: string): boolean => stringWidth(text) <= columns;
	const sentences = line.split(/(?<=\.) (?=[A-Z])/);
	return !fits(line) && sentences.every(fits) ? sentences : [line];
}

/** The panel of a finished game: the score in large digits, above or beside the final messages. */
export function EndPanel(props: PanelProps & {readonly ending: Ending}): ReactNode {
	const {layout, scene, ending, figures, notes} = props;
	const {place, columns} = layout.panel;
	const [isBeside, gap, scale] = [place === 'beside', gapOf(layout), scaleOf(layout)];
	const numerals = ending.score ? drawNumber(ending.score.value, scale) : [];
	const unit = tones.quiet(ending.score?.unit ?? '');
	const isLabelled = isBeside && numerals.length > 0;

	const finalMessages = [...(scene.home?.messages ?? []), ...scene.board.messages];
	const sentences = finalMessages.flatMap(line => bySentence(line, columns));
	const messages = rowsOf(layout) >= UNBROKEN_ROWS ? sentences : flowed(layout, sentences);
	const verdictRows = Math.max(gap * VERDICT_ROWS, wrappedRows(notes, columns));
	const statusRows = numerals.length || wrappedRows([figures.join('   ')], columns);
	const neededRows = statusRows + wrappedRows(messages, columns) + verdictRows + 3 * gap + extraRowsOf(props);
	const top = !layout.isCramped && rowsOf(layout) >= Math.max(UNBROKEN_ROWS, neededRows + 1) ? 1 : 0;
	const wordRows = top + neededRows;

	const letters = largeHeadlineOf(ending, layout, scale);
	const largeHeadline = letters.length + gap + wordRows + ROSTER_ROWS <= rowsOf(layout) ? letters : [];
	const headline = largeHeadline.length > 0 ? [] : [badge(ending.headline, ending.isWon ? tones.good : tones.hit)];
	const taken = wordRows + (largeHeadline.length > 0 ? largeHeadline.length + gap : 0);
	return (
		<Box flexDirection={isBeside ? 'column' : 'row'} flexShrink={0} columnGap={GAP} rowGap={gap} marginTop={top}>
			{largeHeadline.length > 0 && <Lines lines={largeHeadline} />}
			{numerals.length > 0 && (
				<Box flexShrink={0} columnGap={2}>
					<Lines lines={numerals} />
					{isLabelled && (
						<Box flexDirection="column" flexGrow={1} flexBasis={0} justifyContent="flex-end">
							<Lines lines={headline} />
							<Flow items={figures} gap={2} />
							<Line>{unit}</Line>
						</Box>
					)}
				</Box>
			)}
			<Box flexDirection="column" flexShrink={isBeside ? 0 : 1}>
				<Box flexDirection="column" flexShrink={0} rowGap={gap} marginBottom={gap}>
					{!isLabelled && <Flow items={[...headline, ...figures]} />}
					<Prose lines={messages} />
					<Prose lines={flowed(layout, notes)} minHeight={gap * VERDICT_ROWS} />
				</Box>
				<Extras {...props} />
				{(isBeside || !scene.home) && <Records {...props} rows={rowsOf(layout) - taken} />}
			</Box>
		</Box>
	);
}
