import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../../engine/grid.js';
import type {Identity} from '../../profile/identity.js';
import type {Scene} from '../scene.js';
import {tones} from '../theme.js';
import {Grid} from './grid.js';
import {Line} from './lines.js';
import {figureLine, StatusPanel} from './status-panel.js';

type TableProps = {
	readonly scene: Scene;
	readonly cursor?: Point;
	/** A cell to light up for a moment. The cursor makes way for it. */
	readonly flash?: Point;
	readonly remark?: string;
	readonly banner?: Identity;
};

/** The top of every game screen: the grid and the status panel; or two grids, with the figures on a row below. */
export function Table({scene, cursor, flash, remark = '', banner}: TableProps): ReactNode {
	const grid = <Grid board={{...scene.board, mark: flash}} cursor={cursor} />;
	if (!scene.home) {
		return (
			<Box flexShrink={0}>
				{grid}
				<StatusPanel scene={scene} cursor={cursor} remark={remark} banner={banner} />
			</Box>
		);
	}
	return (
		<>
			<Box flexShrink={0} justifyContent="space-between" alignItems="center">
				{grid}
				<Line>{tones.accent('VS')}</Line>
				<Grid board={scene.home} />
			</Box>
			<Line>{`  ${figureLine(scene, cursor)}     ${remark}`}</Line>
		</>
	);
}
