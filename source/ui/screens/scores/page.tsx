import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {ScoreTable} from '../../../engine/scoring.js';
import {bestLines, chartLines, NO_SCORES} from '../../../saves/scores/table-text.js';
import {CARD, Card} from '../../components/card.js';
import {Choices} from '../../components/choices.js';
import {Clickable} from '../../components/clickable.js';
import type {KeyHint} from '../../components/keys.js';
import {EXIT_KEYS} from '../../components/keys.js';
import {Lines, Prose} from '../../components/lines.js';
import {contentSize, Page} from '../../components/page.js';
import {fitLettering, LETTER_ROWS} from '../../picture/lettering.js';
import {tones} from '../../theme.js';
import {type Size, useWindow} from '../../window.js';

const [MOST_COLUMNS, BEST_COLUMNS, LEAST_CHART, TABLE_ROWS] = [120, 44, 28, 16];

/** The spare rows needed for a border, with gaps around it. */
const FRAME_ROWS = CARD.rows + 2;

function chartOf({chart}: ScoreTable, {columns, rows}: Size): string[] {
	if (!chart?.bars.some(bar => bar.count > 0)) return [];
	const bars = chart.bars.length < rows ? chart.bars : chart.bars.filter(bar => bar.count > 0);
	return [tones.quiet(chart.title), ...chartLines(bars, columns, length => tones.sea('■'.repeat(length)))];
}

/** The best games beside the chart, or above it in a narrow window. */
function Table({table, columns, rows}: Size & {readonly table: ScoreTable}): ReactNode {
	const lines = table.best?.games.length === 0 ? [] : bestLines(table);
	const best = lines.map((line, row) => ([tones.quiet, tones.accent][row] ?? tones.plain)(line));
	const isSplit = best.length > 0 && columns >= BEST_COLUMNS + LEAST_CHART;
	const chartColumns = isSplit ? columns - BEST_COLUMNS - 2 : columns;
	return (
		<Box flexShrink={0} flexDirection={isSplit ? 'row' : 'column'} columnGap={2} rowGap={1}>
			{best.length > 0 && (
				<Clickable
					clickEvent={({y}) => (y > 0 ? {name: 'text', text: String(y % 10)} : undefined)}
					flexDirection="column"
					width={isSplit ? BEST_COLUMNS : columns}
				>
					<Lines lines={best} />
				</Clickable>
			)}
			<Lines lines={chartOf(table, {columns: chartColumns, rows: isSplit ? rows : rows - best.length - 1})} />
		</Box>
	);
}

/** As many of the latest grades as fit. Without any it is blank, so that nothing moves when they come. */
function aimLine(grades: readonly string[], columns: number): string {
	const label = 'Aim over time ';
	const shown = grades.slice(-Math.floor((columns - label.length) / 3));
	const toned = shown.map((grade, index) => (index === shown.length - 1 ? tones.accent(grade) : grade.padEnd(2)));
	return shown.length > 0 ? [label, ...toned].join(' ') : ' ';
}

type ScoresPageProps = {
	readonly tables?: readonly ScoreTable[];
	readonly selected: number;
	readonly grades?: readonly string[];
	readonly notice?: string;
};

/** The list of tables, above the chosen one. */
export function ScoresPage({tables, selected, grades = [], notice}: ScoresPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const columns = Math.min(MOST_COLUMNS, room.columns);
	const table = tables?.[selected];
	if (!table) {
		return (
			<Page title="Scores" notice={notice} keys={EXIT_KEYS} columns={columns}>
				<Prose lines={[tables ? NO_SCORES : tones.quiet('Reading your games')]} />
			</Page>
		);
	}
	const listRows = Math.min(tables.length, Math.max(2, room.rows - TABLE_ROWS - 1));
	const spareRows = room.rows - listRows - TABLE_ROWS;
	const isFramed = spareRows >= FRAME_ROWS && columns >= BEST_COLUMNS + CARD.columns;
	const inner = isFramed ? columns - CARD.columns : columns;
	const headingRows = window.isPicture ? Math.min(2 * LETTER_ROWS, spareRows - FRAME_ROWS - 2) : 0;
	const heading = fitLettering({text: 'Best games', ink: 'water'}, {columns, rows: headingRows});
	const gap = room.rows > TABLE_ROWS ? 1 : 0;
	const replayKeys: KeyHint[] = table.best?.games.length
		? [
				['enter', 'replay the best', 1],
				['1-9', 'another', 3],
			]
		: [];
	const notes = [...(table.notes ?? []), ...(table.best ? [aimLine(grades, inner)] : [])];
	const itemAt = (index: number): string => tables[index]?.title ?? '';
	return (
		<Page
			title="Scores"
			notice={notice}
			aside={`${selected + 1} of ${tables.length}`}
			keys={[['arrows', 'choose', 2], ...replayKeys, ['tab', 'every game'], ...EXIT_KEYS]}
			columns={columns}
		>
			{heading.length > 0 && <Lines lines={[...heading, '']} />}
			<Box flexDirection="column" flexShrink={0} width={columns} rowGap={gap}>
				<Choices count={tables.length} selected={selected} itemAt={itemAt} columns={columns} rows={listRows} />
				<Card isFramed={isFramed}>
					<Box flexDirection="column" flexShrink={0} rowGap={gap} minHeight={isFramed ? TABLE_ROWS : 0}>
						<Prose lines={[tones.strong(table.summary), ...notes]} />
						<Table table={table} columns={inner} rows={room.rows - listRows - 3 - notes.length} />
					</Box>
				</Card>
			</Box>
		</Page>
	);
}
