import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {ScoreTable} from '../../../games/scoring.js';
import {bestLines, chartLines, NO_SCORES} from '../../../scores/table-text.js';
import {Choices} from '../../components/choices.js';
import {Lines} from '../../components/lines.js';
import {type KeyHint, Page} from '../../components/page.js';
import {PANEL_MARGIN, Panel} from '../../components/panel.js';
import {clip} from '../../layout.js';
import {SCREEN, tones} from '../../theme.js';

const BEST_WIDTH = 46;
const ROWS = 11;

/** The tables that the list at the top shows at once. */
const LIST_ROWS = 5;

function TablePanels({table}: {readonly table: ScoreTable}): ReactNode {
	const {chart} = table;
	const best = bestLines(table);
	const chartWidth = SCREEN.columns - (best.length > 0 ? BEST_WIDTH : 0);
	const bars = chartLines(chart.bars, chartWidth - PANEL_MARGIN, length => tones.sea('█'.repeat(length)));
	const rowTones = [tones.quiet, tones.strong];
	return (
		<Box flexShrink={0}>
			{best.length > 0 && (
				<Panel title="Best" width={BEST_WIDTH} rows={ROWS}>
					<Lines
						lines={best.map((line, row) => (rowTones[row] ?? tones.plain)(clip(line, BEST_WIDTH - PANEL_MARGIN)))}
					/>
				</Panel>
			)}
			<Panel title={chart.title} width={chartWidth} rows={ROWS}>
				<Lines lines={best.length > 0 ? bars : bars.flatMap(bar => ['', bar])} />
			</Panel>
		</Box>
	);
}

type ScoresPageProps = {readonly tables?: readonly ScoreTable[]; readonly selected: number; readonly notice?: string};

/** The list of tables, above the chosen one. */
export function ScoresPage({tables, selected, notice}: ScoresPageProps): ReactNode {
	const table = tables?.[selected];
	const keys: KeyHint[] = [
		['esc', 'back'],
		['q', 'quit'],
	];
	return (
		<Page
			title="Scores"
			notice={notice}
			aside={table && `${selected + 1} of ${tables?.length}`}
			keys={table ? [['arrows', 'choose'], ...keys] : keys}
		>
			{table ? (
				<>
					<Panel title="Games" rows={LIST_ROWS}>
						<Choices items={tables.map(({title}) => title)} selected={selected} rows={LIST_ROWS} />
					</Panel>
					<Box paddingX={2}>
						<Lines lines={[tones.strong(table.summary)]} height={2} />
					</Box>
					<TablePanels table={table} />
				</>
			) : (
				<Box flexGrow={1} alignItems="center" justifyContent="center">
					<Lines lines={[tables ? NO_SCORES : tones.quiet('Reading your games')]} />
				</Box>
			)}
		</Page>
	);
}
