import type {ReactNode} from 'react';
import {formatPoint, type Point} from '../../engine/grid.js';
import {type Identity, identityRows} from '../../engine/identity.js';
import {GRID_ROWS, GRID_WIDTH} from '../components/grid.js';
import {Lines} from '../components/lines.js';
import {PANEL_MARGIN, Panel} from '../components/panel.js';
import {flow, wrap} from '../layout.js';
import {SCREEN, tones} from '../theme.js';
import {figure, type Scene} from './scene.js';

/** The columns beside a grid. */
export const SIDE_WIDTH = SCREEN.columns - GRID_WIDTH;

const INNER_WIDTH = SIDE_WIDTH - PANEL_MARGIN;
const LABEL_WIDTH = 12;

/** The identity banner, wrapped to the status panel's width. */
export function bannerRows(identity: Identity): string[] {
	return identityRows(identity).flatMap(([label, value]) =>
		wrap(value, INNER_WIDTH - LABEL_WIDTH).map(
			(part, row) => tones.quiet((row ? '' : `${label}:`).padEnd(LABEL_WIDTH)) + part,
		),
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
export function StatusPanel({scene, cursor, remark, banner}: StatusPanelProps): ReactNode {
	const head = [figureLine(scene, cursor), remark];
	const roster = [...flow(scene.roster, INNER_WIDTH), ''];
	const log = scene.log.slice(head.length + roster.length - GRID_ROWS);
	const body = banner && log.length === 0 ? bannerRows(banner) : [...roster, ...log];
	return (
		<Panel title="Status" width={SIDE_WIDTH} rows={GRID_ROWS}>
			<Lines lines={[...head, ...body]} height={GRID_ROWS} />
		</Panel>
	);
}
