import {Box} from 'ink';
import type {ReactNode} from 'react';
import {TALL_PANEL, textRows} from '../../board/layout.js';
import {Flow, Lines, Prose} from '../../components/lines.js';
import {fitLettering, LETTER_ROWS} from '../../picture/lettering.js';
import type {Ending} from '../../scene.js';
import {tones} from '../../theme.js';
import {flowed, gapFrom, type PanelProps} from './panel-parts.js';

/** The columns that a large score leaves for its unit. */
const UNIT_COLUMNS = 8;

/** The score in large numerals, if there is room, or else in words unless the headline gives it. */
function drawScore({score, headline}: Ending, {layout, isTight}: PanelProps): string[] {
	if (!score) return [];
	const text = String(score.value);
	const rows = textRows(layout) >= TALL_PANEL ? 2 * LETTER_ROWS : LETTER_ROWS;
	const room = {columns: layout.panel.columns - UNIT_COLUMNS, rows};
	const large = layout.main.cell.isPicture && !isTight ? fitLettering({text, ink: 'gold'}, room) : [];
	if (large.length === 0) return headline.includes(text) ? [] : [`${tones.strong(text)} ${score.unit}`];
	return large.map((line, row) => (row === large.length - 2 ? `${line}  ${score.unit}` : line));
}

/** The panel of a finished game: the last move, how the game ended, the score and a few facts. */
export function EndPanel(props: PanelProps & {readonly ending: Ending}): ReactNode {
	const {layout, scene, ending, notes, summary: facts = []} = props;
	const isBeside = layout.panel.place === 'beside';
	const gap = gapFrom(props);
	const score = drawScore(ending, props);
	const headline = (ending.isWon ? tones.accent : tones.bad)(ending.headline);
	const width = isBeside ? Math.max(0, ...facts.map(([label]) => label.length)) + 1 : 0;
	const factLines = facts.map(([label, value]) => `${tones.quiet(label.padEnd(width))} ${value}`);
	return (
		<Box flexDirection="column" flexShrink={0} rowGap={gap} marginTop={gap}>
			<Prose lines={flowed(layout, [...(scene.home ? [] : scene.board.messages), headline, ...ending.lines])} />
			{score.length > 0 && <Lines lines={score} />}
			{facts.length > 0 && (isBeside ? <Prose lines={factLines} /> : <Flow items={factLines} />)}
			{notes.length > 0 && <Prose lines={flowed(layout, notes)} />}
		</Box>
	);
}
