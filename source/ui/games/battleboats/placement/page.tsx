import {Box} from 'ink';
import type {ReactNode} from 'react';
import {formatPoint} from '../../../../engine/grid.js';
import {Problem} from '../../../../engine/problem.js';
import {hullArt} from '../../../../games/battleboats/art.js';
import {checkBerth, covers, type Placement} from '../../../../games/battleboats/placement.js';
import {GRID_ROWS, Grid, type Tile} from '../../../components/grid.js';
import {Lines} from '../../../components/lines.js';
import {type KeyHint, Page} from '../../../components/page.js';
import {Panel} from '../../../components/panel.js';
import {SIDE_WIDTH} from '../../../components/status-panel.js';
import {tones} from '../../../theme.js';
import {hullOf, seaTiles} from '../scene.js';

import {type Placing, previewOf} from './placing.js';

const PLACING_KEYS: readonly KeyHint[] = [
	['arrows', 'move'],
	['r', 'rotate'],
	['enter', 'place'],
	['u', 'take back'],
	['a', 'at random'],
	['esc', 'back'],
	['q', 'quit'],
];
const READY_KEYS: readonly KeyHint[] = [
	['enter', 'start'],
	['u', 'take back'],
	['a', 'all at random'],
	['esc', 'back'],
	['q', 'quit'],
];

const GUIDE = [
	'Hide your fleet. Boats may touch, but not overlap.',
	'Then you and the computer trade shots, and you go first.',
	'The first to sink a whole fleet wins.',
	'The computer is told only what its own shots hit.',
];

function tilesOf(fleet: readonly number[], placed: readonly Placement[], preview: Placement | undefined): Tile[][] {
	return seaTiles({fleet, shots: [], sunk: []}, placed).map((row, y) =>
		row.map((tile, x) => {
			if (!preview || !covers(preview, {x, y})) return tile;
			const isCollision = placed.some(boat => covers(boat, {x, y}));
			return isCollision ? {art: '!!!', tone: tones.hit} : {art: hullArt(preview, {x, y}, false), tone: tones.lit};
		}),
	);
}

/** The player's board with the next boat's preview, beside the list of boats. */
export function PlacementPage({placing}: {readonly placing: Placing}): ReactNode {
	const {fleet, seed, placed} = placing;
	const preview = previewOf(placing);
	const berth = preview && checkBerth(preview, placed);
	const boats = fleet.map((length, index) => {
		const boat = placed[index] ?? (index === placed.length ? preview : undefined);
		const hull = hullOf(length, false).padEnd(20);
		if (!boat) return tones.quiet(`  ${hull}`);
		const where = `${formatPoint(boat)} ${boat.vertical ? 'down' : 'right'}`;
		return boat === preview ? tones.accent(`▸ ${hull}${where}`) : `✓ ${hull}${where}`;
	});
	const ready = preview
		? `Place your boat of length ${preview.length}.`
		: tones.good(' Your fleet is ready. Press Enter to start. ');
	return (
		<Page title="Place your fleet" aside={`seed ${seed}`} keys={preview ? PLACING_KEYS : READY_KEYS}>
			<Box flexShrink={0}>
				<Grid board={{title: 'Your waters', tiles: tilesOf(fleet, placed, preview)}} />
				<Panel title="Your fleet" width={SIDE_WIDTH} rows={GRID_ROWS}>
					<Lines lines={['', ...boats]} />
				</Panel>
			</Box>
			<Box paddingX={2}>
				<Lines lines={[berth instanceof Problem ? tones.bad(berth.message) : ready]} height={3} />
			</Box>
			<Panel title="How to play">
				<Lines lines={GUIDE} />
			</Panel>
		</Page>
	);
}
