import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Work} from '../../engine/work.js';
import {chartLines, NO_SCORES, type Sheet, sheetsOf} from '../../scores/sheets.js';
import {tally} from '../../scores/tally.js';
import {readResults} from '../../storage/results.js';
import type {Shelf} from '../../storage/shelf.js';
import {type App, skippedNotice} from '../app.js';
import {Choices} from '../components/choices.js';
import {Lines} from '../components/lines.js';
import {type KeyHint, Page} from '../components/page.js';
import {PANEL_MARGIN, Panel} from '../components/panel.js';
import {clip} from '../layout.js';
import {commandOf, moveInList, type Screen} from '../screen.js';
import {Task, working} from '../task.js';
import {SCREEN, tones} from '../theme.js';
import {pressCommon} from './common-keys.js';

const BEST_WIDTH = 46;
const ROWS = 11;

/** The tables that the list at the top shows at once. */
const LIST_ROWS = 5;

function SheetPanels({sheet: {best, chart}}: {readonly sheet: Sheet}): ReactNode {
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

type ScoresPageProps = {readonly sheets?: readonly Sheet[]; readonly selected: number; readonly notice?: string};

function ScoresPage({sheets, selected, notice}: ScoresPageProps): ReactNode {
	const sheet = sheets?.[selected];
	const keys: KeyHint[] = [
		['esc', 'back'],
		['q', 'quit'],
	];
	return (
		<Page
			title="Scores"
			notice={notice}
			aside={sheet && `${selected + 1} of ${sheets?.length}`}
			keys={sheet ? [['arrows', 'choose'], ...keys] : keys}
		>
			{sheet ? (
				<>
					<Panel title="Games" rows={LIST_ROWS}>
						<Choices items={sheets.map(({title}) => title)} selected={selected} rows={LIST_ROWS} />
					</Panel>
					<Box paddingX={2}>
						<Lines lines={[tones.strong(sheet.summary)]} height={2} />
					</Box>
					<SheetPanels sheet={sheet} />
				</>
			) : (
				<Box flexGrow={1} alignItems="center" justifyContent="center">
					<Lines lines={[sheets ? NO_SCORES : tones.quiet('Reading your games')]} />
				</Box>
			)}
		</Page>
	);
}

function* readSheets(shelf: Shelf): Work<Sheet[]> {
	return sheetsOf(tally(yield* readResults(shelf)));
}

/** The best scores and statistics, a table at a time. */
export function scoresScreen(app: App, back: () => Screen): Screen {
	const task = new Task(readSheets(app.settings.shelf));
	function at(selected: number): Screen {
		const here = (): Screen => at(selected);
		const screen: Screen = {
			element: <ScoresPage sheets={task.result} selected={selected} notice={skippedNotice(app)} />,
			press(key) {
				const moved = moveInList(commandOf(key), selected, task.result?.length || 1);
				return moved === undefined ? pressCommon(key, here, back) : at(moved);
			},
		};
		return working(screen, [task], here);
	}
	return at(0);
}
