import {Box} from 'ink';
import type {ReactNode} from 'react';
import {GAP, type Layout, labelWidthOf} from '../../board/layout.js';
import {Flow, Lines, Prose} from '../../components/lines.js';
import {drawNumber} from '../../picture/numerals.js';
import type {Scene, Side} from '../../scene.js';
import {badge, tones} from '../../theme.js';

/** What a game's panel says, beside what its scene does. */
export type PanelProps = {
	readonly layout: Layout;
	readonly scene: Scene;
	/** The status: the target and the counts. */
	readonly figures: readonly string[];
	/** An open question. Where rows are few, it takes the last result's place. */
	readonly prompt?: ReactNode;
	/** Sentences to follow the last result. */
	readonly notes: readonly string[];
	/** Blocks to follow those, and the rows that they are likely to take. */
	readonly children?: ReactNode;
	readonly childRows?: number;
};

const [ROOMY_ROWS, LOG_ROWS] = [14, {least: 4, most: 20}];

/** The rows that the panel has for words. */
export function rowsOf({panel, second}: Layout): number {
	return panel.rows - (second?.place === 'panel' ? second.rows + 1 : 0);
}

/** Below the board a panel is wide and short, so sentences run on. */
function flowed({panel}: Layout, lines: readonly string[]): readonly string[] {
	return panel.place === 'below' && panel.columns >= 60 ? [lines.filter(Boolean).join('  ')] : lines;
}

/** The fleets or people, and the latest moves, in the rows that are left. */
function Records({layout, scene, rows}: Pick<PanelProps, 'layout' | 'scene'> & {readonly rows: number}): ReactNode {
	const {columns} = layout.panel;
	const roster = scene.board.roster({columns, rows: rows - LOG_ROWS.least - 1}, layout.main.cell.isPicture);
	const log = scene.log.slice(0, Math.max(0, Math.min(LOG_ROWS.most, rows - roster.length - 1)));
	return <Lines lines={[...roster, '', ...log]} />;
}

/** Under two boards, each has its fleet and its last result beneath it. */
function PairPanel({layout, scene, figures, prompt, notes, children}: PanelProps): ReactNode {
	const {columns, cell} = layout.main;
	const margin = labelWidthOf(scene.board.tiles.length);
	const under = (side: Side | undefined): ReactNode => (
		<Box flexDirection="column" width={columns} paddingLeft={margin}>
			<Lines lines={side?.roster({columns: columns - margin, rows: 1}, cell.isPicture) ?? []} />
			{layout.panel.rows > 6 && <Box height={1} />}
			{!(prompt && layout.panel.rows < 6) && <Prose lines={side?.said ?? []} minHeight={1} />}
		</Box>
	);
	return (
		<>
			<Box flexShrink={0} columnGap={GAP} marginTop={layout.panel.rows > 5 ? 1 : 0}>
				{under(scene.board)}
				{under(scene.home)}
			</Box>
			<Box flexDirection="column" flexShrink={0} paddingLeft={margin} marginTop={layout.panel.rows > 7 ? 1 : 0}>
				<Flow items={figures} />
				{prompt || <Prose lines={flowed(layout, notes)} />}
				{children}
			</Box>
		</>
	);
}

/** The score, large, above or beside the last words on the game. */
function EndPanel({layout, scene, figures, notes, children, childRows = 0}: PanelProps): ReactNode {
	const {ending, board, home} = scene;
	const {place, columns} = layout.panel;
	const rows = rowsOf(layout);
	const isBeside = place === 'beside';
	const score = layout.main.cell.isPicture && (isBeside ? rows >= 16 : columns >= 80) ? ending?.score : undefined;
	const numerals = score ? drawNumber(score.value, isBeside && rows >= 30 && columns >= 44 ? 2 : 1) : [];
	const headline = badge(ending?.headline ?? '', ending?.isWon ? tones.good : tones.hit);
	const space = isBeside && rows >= ROOMY_ROWS ? 1 : 0;
	const said = [...(home?.said ?? []), ...board.said];
	return (
		<Box flexDirection={isBeside ? 'column' : 'row'} flexShrink={0} columnGap={GAP} marginTop={rows > 5 ? 1 : 0}>
			{score && (
				<Box flexShrink={0} marginBottom={space} columnGap={1}>
					<Lines lines={numerals} />
					{isBeside && <Lines lines={[headline, ...Array(numerals.length - 2).fill(''), tones.quiet(score.unit)]} />}
				</Box>
			)}
			<Box flexDirection="column" flexShrink={isBeside ? 0 : 1} rowGap={space}>
				<Flow items={score && isBeside ? figures : [headline, ...figures]} />
				<Prose lines={flowed(layout, said)} />
				<Prose lines={flowed(layout, notes)} minHeight={space * 3} />
				{children}
				{(isBeside || !home) && <Records {...{layout, scene}} rows={rows - numerals.length - childRows - 14} />}
			</Box>
		</Box>
	);
}

/** The words beside or below a game's board, the most needed first. */
export function Panel(props: PanelProps): ReactNode {
	const {layout, scene, figures, prompt, notes, children, childRows = 0} = props;
	if (scene.ending) return <EndPanel {...props} />;
	if (layout.second?.place === 'beside' && layout.panel.place === 'below') return <PairPanel {...props} />;
	const rows = rowsOf(layout);
	const space = rows >= ROOMY_ROWS ? 1 : 0;
	const said = prompt && !space ? [] : [...scene.board.said, ...(scene.home?.said ?? [])];
	// These rows are kept even when empty, so that what is below them stays still.
	const messageRows = space ? (scene.home ? 5 : 4) : 1;
	return (
		<>
			<Box flexShrink={0} flexDirection="column" marginY={space}>
				<Flow items={figures} gap={layout.panel.columns < 44 ? 2 : 3} />
			</Box>
			<Box flexShrink={0} flexDirection="column" minHeight={messageRows - space} marginBottom={space}>
				<Prose lines={flowed(layout, said)} />
				{prompt || <Prose lines={flowed(layout, notes)} />}
			</Box>
			{children}
			<Records {...{layout, scene}} rows={rows - 1 - 2 * space - messageRows - childRows} />
		</>
	);
}
