import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {GAP, type Layout, labelWidthOf, TALL_PANEL, textRows} from '../../board/layout.js';
import {Flow, fitted, Lines, Prose} from '../../components/lines.js';
import {fitLettering, LETTER_ROWS} from '../../picture/lettering.js';
import type {Scene, SceneBoard} from '../../scene.js';
import {EndPanel} from './end-panel.js';
import {flowed, gapFrom, type PanelProps, PanelText, Records, useRoster} from './panel-parts.js';

/** The minimum height of a panel under two boards, for each of its optional parts. */
const PAIR_ROWS = {resultWithPrompt: 6, gapAboveFleets: 6, gapAboveResults: 7, gapAboveStatus: 8};

/** The panel width needed for wide gaps in the status, and for a double-size result. */
const WIDE_COLUMNS = 50;

/** The width of the longer of the two names, up to a limit. */
function nameColumnsOf({board, home}: Scene): number {
	return Math.min(8, Math.max(...[board, home].map(side => stringWidth(side?.shooter?.name ?? ''))) + 1);
}

type ShooterRowProps = {readonly scene: Scene; readonly board?: SceneBoard; readonly columns: number};

/** One side's row in a game for two: their name, their last shot and their count. */
function ShooterRow({scene, board, columns}: ShooterRowProps): ReactNode {
	if (!board?.shooter) return null;
	const room = Math.max(
		0,
		Math.min(columns, WIDE_COLUMNS) - nameColumnsOf(scene) - stringWidth(board.shooter.count) - 2,
	);
	// A salvo's results are too long to go between the name and the count, so they go below.
	const fits = board.messages.every(message => stringWidth(message) <= room);
	const [first = '', ...rest] = fits ? board.messages : [];
	const name = fitted(board.shooter.name, nameColumnsOf(scene));
	const row = [name, fitted(first, room), board.shooter.count].join(' ');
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

/** The fleet and the last result under one of two boards. */
function UnderBoard({board, ...props}: PanelProps & {readonly board?: SceneBoard}): ReactNode {
	const {layout, scene, prompt} = props;
	const columns = layout.main.columns - labelWidthOf(scene.board.tiles.length);
	const roster = useRoster(board, {columns, rows: 1}, layout);
	const showsResult = !prompt || layout.panel.rows >= PAIR_ROWS.resultWithPrompt;
	return (
		<Box flexDirection="column" width={columns} rowGap={gapFrom(props, PAIR_ROWS.gapAboveResults)}>
			<Lines lines={roster} />
			{showsResult && <ShooterRow scene={scene} board={board} columns={columns} />}
		</Box>
	);
}

/** Under two boards, each has its fleet and its last result beneath it. */
function PairPanel(props: PanelProps): ReactNode {
	const {layout, scene, figures, prompt, notes} = props;
	const margin = labelWidthOf(scene.board.tiles.length);
	return (
		<Box flexDirection="column" paddingLeft={margin}>
			<PanelText {...props}>
				<Box flexShrink={0} columnGap={GAP + margin} marginTop={gapFrom(props, PAIR_ROWS.gapAboveFleets)}>
					{inOrder(scene).map((board, side) => (
						<UnderBoard key={side} {...props} board={board} />
					))}
				</Box>
				<Box height={gapFrom(props, PAIR_ROWS.gapAboveStatus)} flexShrink={0} />
				<Flow items={figures} />
				{prompt || <Prose lines={flowed(layout, notes)} />}
			</PanelText>
		</Box>
	);
}

/** The rows for the last result in large letters. Only a tall panel beside a picture has any. */
function largeRowsOf(layout: Layout): number {
	if (!layout.main.cell.isPicture || textRows(layout) < TALL_PANEL) return 0;
	const isDoubled = textRows(layout) > TALL_PANEL + 2 * LETTER_ROWS && layout.panel.columns >= WIDE_COLUMNS;
	return isDoubled ? 2 * LETTER_ROWS : LETTER_ROWS;
}

/** The status, the last result and the records, one under another. */
function ColumnPanel(props: PanelProps): ReactNode {
	const {layout, scene, figures, prompt, notes} = props;
	const {columns} = layout.panel;
	const [gap, largeRows] = [gapFrom(props), largeRowsOf(layout)];
	const largeResult = scene.board.largeResult ? fitLettering(scene.board.largeResult, {columns, rows: largeRows}) : [];
	const result = (largeResult.length > 0 && scene.board.caption) || scene.board.messages;
	const messages = scene.home || (prompt && !gap) ? [] : result;
	const shooters = scene.home && (gap || !prompt) ? inOrder(scene) : [];

	// These rows are kept even when empty, so that what is below them stays still.
	const wordRows = gap ? (props.banner.length > 0 ? 3 : 4) : 1;
	const keptRows = wordRows + (largeRows > 0 ? largeRows + gap : 0);
	return (
		<>
			<PanelText {...props}>
				<Flow
					items={figures}
					gap={figures.length > 3 && layout.isCramped ? 1 : columns < WIDE_COLUMNS ? 2 : 3}
					marginTop={gap}
					marginBottom={scene.home && layout.panel.place === 'beside' ? 1 : gap}
				/>
				<Box flexShrink={0} flexDirection="column" minHeight={keptRows}>
					{largeResult.length > 0 && <Lines lines={[...largeResult, '']} />}
					{shooters.map((board, side) => (
						<ShooterRow key={side} scene={scene} board={board} columns={columns} />
					))}
					<Prose lines={flowed(layout, messages)} />
					{prompt || (gap > 0 && <Prose lines={[props.idlePrompt]} />)}
					{!prompt && <Prose lines={flowed(layout, notes)} />}
					{prompt && gap > 0 && notes === scene.guide && <Prose lines={[' ', ...notes]} />}
				</Box>
			</PanelText>
			{props.overlay || <Records {...props} />}
		</>
	);
}

/** The text beside or below a game's board, most important first. */
export function Panel(props: PanelProps): ReactNode {
	const {layout, scene} = props;
	if (scene.ending)
		return (
			<>
				<PanelText {...props}>
					<EndPanel {...props} ending={scene.ending} />
				</PanelText>
				{props.overlay || <Records {...props} />}
			</>
		);
	const isUnderPair = layout.second?.place === 'beside' && layout.panel.place === 'below';
	return isUnderPair ? (
		<>
			<PairPanel {...props} />
			{props.overlay}
		</>
	) : (
		<ColumnPanel {...props} />
	);
}
