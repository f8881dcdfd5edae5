import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {GAP, type Layout, labelWidthOf, TALL_PANEL} from '../../board/layout.js';
import {Flow, fitted, Lines, Prose, wrappedRows} from '../../components/lines.js';
import {fitLettering, LETTER_ROWS} from '../../picture/lettering.js';
import type {Scene, SceneBoard} from '../../scene.js';
import {EndPanel} from './end-panel.js';
import {Extras, extraRowsOf, flowed, gapOf, type PanelProps, Records, rowsOf} from './panel-parts.js';

/** The minimum height of a panel under two boards, for each of its optional parts. */
const PAIR_ROWS = {resultWithPrompt: 6, gapAboveFleets: 6, gapAboveResults: 7, gapAboveStatus: 8};

/** The rows of text that `PAIR_ROWS` assumes. */
const USUAL_PAIR_ROWS = 5;

/** The panel width needed for wide gaps in the status, and for a double-size result. */
const WIDE_COLUMNS = 50;

/** The rows that the fleets, the results, the status and the notes take under two boards. */
export function pairRowsOf(props: Pick<PanelProps, 'layout' | 'scene' | 'figures' | 'notes'>): number {
	const {layout, scene, figures, notes} = props;
	const margin = labelWidthOf(scene.board.tiles.length);
	const results = resultRowsOf(scene, layout.main.columns - margin);
	const words = [figures.join('   '), ...flowed(layout, notes)];
	return 1 + Math.max(1, ...results) + wrappedRows(words, layout.panel.columns - margin);
}

export function isUnderPair({second, panel}: Layout): boolean {
	return second?.place === 'beside' && panel.place === 'below';
}

/** The width of the longer of the two names, up to a limit. */
function nameColumnsOf({board, home}: Scene): number {
	return Math.min(8, Math.max(...[board, home].map(side => stringWidth(side?.shooter?.name ?? ''))) + 1);
}

/** The columns between a side's name and their count. */
function resultColumnsOf(scene: Scene, {shooter}: SceneBoard, columns: number): number {
	return Math.max(0, Math.min(columns, WIDE_COLUMNS) - nameColumnsOf(scene) - stringWidth(shooter?.count ?? '') - 2);
}

/** Whether a side's last shot fits between their name and their count. A salvo's results go below instead. */
function fitsInRow(scene: Scene, board: SceneBoard, columns: number): boolean {
	return board.messages.every(message => stringWidth(message) <= resultColumnsOf(scene, board, columns));
}

type ShooterRowProps = {readonly scene: Scene; readonly board?: SceneBoard; readonly columns: number};

/** One side's row in a game for two: their name, their last shot and their count. */
function ShooterRow({scene, board, columns}: ShooterRowProps): ReactNode {
	if (!board?.shooter) return null;
	const fits = fitsInRow(scene, board, columns);
	const [first = '', ...rest] = fits ? board.messages : [];
	const name = fitted(board.shooter.name, nameColumnsOf(scene));
	const row = [name, fitted(first, resultColumnsOf(scene, board, columns)), board.shooter.count].join(' ');
	return (
		<Box flexShrink={0} flexDirection="column">
			<Lines lines={[row, ...rest.map(line => `${' '.repeat(nameColumnsOf(scene))} ${line}`)]} />
			{!fits && <Prose lines={board.messages} />}
		</Box>
	);
}

/** The two boards, with each person's in the same place whoever's turn it is. */
function inOrder({board, home, isMirrored}: Scene): (SceneBoard | undefined)[] {
	return isMirrored ? [home, board] : [board, home];
}

/** The rows that the last results take in a panel of this width. */
export function resultRowsOf(scene: Scene, columns: number): number[] {
	const {board, home} = scene;
	if (!home) return [wrappedRows(board.messages, columns)];
	return [board, home].map(side =>
		fitsInRow(scene, side, columns) ? Math.max(1, side.messages.length) : 1 + wrappedRows(side.messages, columns),
	);
}

/** Under two boards, each has its fleet and its last result beneath it. */
function PairPanel(props: PanelProps): ReactNode {
	const {layout, scene, figures, prompt, notes} = props;
	const {columns, cell} = layout.main;
	const margin = labelWidthOf(scene.board.tiles.length);
	const extra = extraRowsOf(props) + Math.max(0, pairRowsOf(props) - USUAL_PAIR_ROWS);
	const gapFrom = (rows: number): number => (layout.panel.rows - extra >= rows ? 1 : 0);
	const showsResults = !prompt || layout.panel.rows >= PAIR_ROWS.resultWithPrompt;
	const under = (board: SceneBoard | undefined, side: number): ReactNode => (
		<Box
			key={side}
			flexDirection="column"
			width={columns}
			paddingLeft={margin}
			rowGap={gapFrom(PAIR_ROWS.gapAboveResults)}
		>
			<Lines lines={board?.roster({columns: columns - margin, rows: 1}, cell.isPicture) ?? []} />
			{showsResults && <ShooterRow scene={scene} board={board} columns={columns - margin} />}
		</Box>
	);
	return (
		<>
			<Box flexShrink={0} columnGap={GAP} marginTop={gapFrom(PAIR_ROWS.gapAboveFleets)}>
				{inOrder(scene).map(under)}
			</Box>
			<Box flexDirection="column" flexShrink={0} paddingLeft={margin} marginTop={gapFrom(PAIR_ROWS.gapAboveStatus)}>
				<Flow items={figures} />
				{prompt || <Prose lines={flowed(layout, notes)} />}
				<Extras {...props} />
			</Box>
		</>
	);
}

/** The rows for the last result in large letters. Only a tall panel beside a picture has any. */
function largeRowsOf(layout: Layout): number {
	if (!layout.main.cell.isPicture || rowsOf(layout) < TALL_PANEL) return 0;
	const isDoubled = rowsOf(layout) > TALL_PANEL + 2 * LETTER_ROWS && layout.panel.columns >= WIDE_COLUMNS;
	return isDoubled ? 2 * LETTER_ROWS : LETTER_ROWS;
}

/** The status, the last result and the records, one under another. */
function ColumnPanel(props: PanelProps): ReactNode {
	const {layout, scene, figures, prompt, notes} = props;
	const {columns} = layout.panel;
	const [gap, largeRows] = [gapOf(layout), largeRowsOf(layout)];
	const largeResult = scene.board.largeResult ? fitLettering(scene.board.largeResult, {columns, rows: largeRows}) : [];
	const result = (largeResult.length > 0 && scene.board.caption) || scene.board.messages;
	const messages = scene.home || (prompt && !gap) ? [] : result;
	const shooters = scene.home && (gap || !prompt) ? inOrder(scene) : [];
	const shooterRows = scene.home ? resultRowsOf(scene, columns).reduce((sum, rows) => sum + rows) : 0;

	// These rows are kept even when empty, so that what is below them stays still.
	const wordRows = gap ? (scene.home ? 4 : 3) : 1;
	const keptRows = wordRows + (largeRows > 0 ? largeRows + gap : 0);
	const messageRows = Math.max(keptRows, shooterRows + wrappedRows([...messages, ...notes], columns));
	const statusRows = wrappedRows([figures.join('  ')], columns) + 2 * gap;
	const taken = statusRows + messageRows + gap + extraRowsOf(props);
	return (
		<>
			<Box
				flexShrink={0}
				flexDirection="column"
				marginTop={gap}
				marginBottom={scene.home && layout.panel.place === 'beside' ? 1 : gap}
			>
				<Flow items={figures} gap={columns < WIDE_COLUMNS ? 2 : 3} />
			</Box>
			<Box flexShrink={0} flexDirection="column" minHeight={keptRows} marginBottom={gap}>
				{largeResult.length > 0 && <Lines lines={[...largeResult, '']} />}
				{shooters.map((board, side) => (
					<ShooterRow key={side} scene={scene} board={board} columns={columns} />
				))}
				<Prose lines={flowed(layout, messages)} />
				{prompt || <Prose lines={flowed(layout, notes)} />}
			</Box>
			<Extras {...props} />
			<Records {...props} rows={rowsOf(layout) - taken} />
		</>
	);
}

/** The text beside or below a game's board, most important first. */
export function Panel(props: PanelProps): ReactNode {
	const {layout, scene} = props;
	if (scene.ending) return <EndPanel {...props} ending={scene.ending} />;
	return isUnderPair(layout) ? <PairPanel {...props} /> : <ColumnPanel {...props} />;
}
