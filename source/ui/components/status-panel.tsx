import type {ReactNode} from 'react';
import {formatPoint, type Point} from '../../engine/grid.js';
import {type Identity, identityRows} from '../../profile/identity.js';
import {flow, wrap} from '../layout.js';
import {figure, type Scene} from '../scene.js';
import {SCREEN, tones} from '../theme.js';
import {GRID_ROWS, GRID_WIDTH} from './grid.js';
import {Lines} from './lines.js';
import {PANEL_MARGIN, Panel} from './panel.js';

/** The columns beside a grid. */
export const SIDE_WIDTH = SCREEN.columns - GRID_WIDTH;

const INNER_WIDTH = SIDE_WIDTH - PANEL_MARGIN;
const LABEL_WIDTH = 12;

/** The banner in these rows. Values wrap, and if they cannot all fit, the longest are cut short. */
function bannerRows(identity: Identity, rows: number): string[] {
	const fields = identityRows(identity).map(([label, value]) => ({
		label,
		lines: wrap(value, INNER_WIDTH - LABEL_WIDTH - 1),
	}));
	while (fields.flatMap(field => field.lines).length > rows) {
		const {lines} = fields.reduce((longest, field) => (field.lines.length > longest.lines.length ? field : longest));
		lines.splice(-2, 2, `${lines.at(-2)}…`);
	}
	return fields.flatMap(({label, lines}) =>
		lines.map((line, row) => tones.quiet((row ? '' : `${label}:`).padEnd(LABEL_WIDTH)) + line),
	);
}

/** `Target x y` and the scene's counts. With no cursor the game is over, and there is no target. */
export function figureLine(scene: Scene, cursor: Point | undefined): string {
	return [...(cursor ? [figure('Target', formatPoint(cursor))] : []), ...scene.figures].join('     ');
}

type StatusPanelProps = {
	readonly scene: Scene;
	readonly cursor?: Point;
	/** A word about the aimed cell. */
	readonly remark: string;
	/** Shown until the first move, in place of the roster and the moves. */
	readonly banner?: Identity;
};

/** The target, the counts, what is left to find and the latest moves. */
export function statusLines({scene, cursor, remark, banner}: StatusPanelProps): string[] {
	const head = [figureLine(scene, cursor), remark];
	if (banner && scene.hasBanner && scene.log.length === 0)
		return [...head, ...bannerRows(banner, GRID_ROWS - head.length)];
	const roster = [...flow(scene.roster, INNER_WIDTH), ''];
	return [...head, ...roster, ...scene.log.slice(head.length + roster.length - GRID_ROWS)];
}

/** The panel beside the grid. */
export function StatusPanel(props: StatusPanelProps): ReactNode {
	return (
		<Panel title="Status" width={SIDE_WIDTH} rows={GRID_ROWS}>
			<Lines lines={statusLines(props)} height={GRID_ROWS} />
		</Panel>
	);
}
