import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Layout} from '../../board/layout.js';
import {Flow, Lines, Prose, wrappedRows} from '../../components/lines.js';
import type {Summary} from '../../presenter.js';
import type {Scene} from '../../scene.js';

/** The text of a game's panel, in addition to the scene's. */
export type PanelProps = {
	readonly layout: Layout;
	readonly scene: Scene;
	/** The status: the target and the counts. */
	readonly figures: readonly string[];
	/** An open question. Where rows are few, it takes the last result's place. */
	readonly prompt?: ReactNode;
	/** Sentences to follow the last result. */
	readonly notes: readonly string[];
	/** The debug overlay's list. */
	readonly secrets: readonly string[];
	readonly banner: readonly string[];
	readonly legend: readonly string[];
	readonly summary?: Summary;
};

/** The minimum height at which a panel has gaps between its blocks. */
const ROOMY_ROWS = 14;

const LOG_ROWS = {least: 4, most: 20};

/** The minimum width at which a panel under the board joins its sentences into a paragraph. */
const RUN_ON_COLUMNS = 60;

export function rowsOf({panel, second}: Layout): number {
	return panel.rows - (second?.place === 'panel' ? second.rows + 1 : 0);
}

export function gapOf(layout: Layout): number {
	return rowsOf(layout) >= ROOMY_ROWS ? 1 : 0;
}

/** Joins the lines into one paragraph if the panel is below the board, where it is wide and short. */
export function flowed({panel}: Pick<Layout, 'panel'>, lines: readonly string[]): readonly string[] {
	return panel.place === 'below' && panel.columns >= RUN_ON_COLUMNS ? [lines.filter(Boolean).join('  ')] : lines;
}

export function extraRowsOf({layout, secrets, banner, legend}: PanelProps): number {
	const rows = secrets.length + wrappedRows(banner, layout.panel.columns) + legend.length;
	return rows > 0 ? rows + gapOf(layout) : 0;
}

export function Extras(props: PanelProps): ReactNode {
	const {layout, secrets, banner, legend} = props;
	if (extraRowsOf(props) === 0) return null;
	return (
		<Box flexDirection="column" flexShrink={0} marginBottom={gapOf(layout)}>
			{layout.panel.place === 'below' ? <Flow items={secrets} /> : <Lines lines={secrets} />}
			<Prose lines={banner} />
			<Lines lines={legend} />
		</Box>
	);
}

/** The fleets or people, and the latest moves, in the rows that are left. */
export function Records({layout, scene, rows}: PanelProps & {readonly rows: number}): ReactNode {
	const {columns} = layout.panel;
	const logRows = scene.log ? LOG_ROWS.least + 1 : 0;
	const roster = scene.board.roster({columns, rows: rows - logRows}, layout.main.cell.isPicture);
	const blankRows = layout.second?.place === 'panel' ? 2 : 1;
	// The newest move is already in the message above.
	const log = (scene.log ?? []).slice(1, Math.max(0, Math.min(LOG_ROWS.most, rows - roster.length - blankRows) + 1));
	return <Lines lines={[...roster, '', ...log]} />;
}
