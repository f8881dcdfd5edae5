import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type Point, samePoint} from '../../engine/grid.js';
import type {Identity} from '../../engine/identity.js';
import {type Board, Grid} from '../components/grid.js';
import {tones} from '../theme.js';
import type {Scene} from './scene.js';
import {StatusPanel} from './status-panel.js';

type TableProps = {
	readonly scene: Scene;
	readonly cursor?: Point;
	/** A cell to light up for a moment. The cursor makes way for it. */
	readonly flash?: Point;
	readonly remark?: string;
	readonly banner?: Identity;
};

function withFlash(board: Board, flash: Point): Board {
	const tiles = board.tiles.map((row, y) =>
		row.map((tile, x) => (samePoint({x, y}, flash) ? {art: `[${tile.art[1]}]`, tone: tones.flash} : tile)),
	);
	return {...board, tiles};
}

/** The top of every game screen: the grid, and the status panel beside it. */
export function Table({scene, cursor, flash, remark = '', banner}: TableProps): ReactNode {
	return (
		<Box flexShrink={0}>
			{flash ? <Grid board={withFlash(scene.board, flash)} /> : <Grid board={scene.board} cursor={cursor} />}
			<StatusPanel scene={scene} cursor={cursor} remark={remark} banner={banner} />
		</Box>
	);
}
