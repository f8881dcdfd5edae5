import {Box} from 'ink';
import type {ReactNode} from 'react';
import {CELLS, cellAt, cellIndex, formatPoint, type Point, SIZE, samePoint} from '../../engine/grid.js';
import {Problem} from '../../engine/problem.js';
import {hullArt} from '../../games/battleboats/art.js';
import {checkBerth, covers, type Placement, placementAt} from '../../games/battleboats/placement.js';
import {placeRest} from '../../games/deal.js';
import type {Key} from '../../terminal/key.js';
import {cellUnder, GRID_ROWS, Grid, type Tile} from '../components/grid.js';
import {Lines} from '../components/lines.js';
import {type KeyHint, Page} from '../components/page.js';
import {Panel} from '../components/panel.js';
import {hullOf, seaTiles} from '../play/battleboats-scene.js';
import {clampPoint, moveCursor} from '../play/cursor.js';
import {SIDE_WIDTH} from '../play/status-panel.js';
import {commandOf, type Screen} from '../screen.js';
import {tones} from '../theme.js';
import {pressCommon} from './common-keys.js';

/** A fleet to place, and what follows. */
export type Harbour = {
	readonly fleet: readonly number[];
	readonly seed: string;
	start(own: readonly Placement[]): Screen;
	back(): Screen;
};

type Placing = {
	readonly placed: readonly Placement[];
	readonly cursor: Point;
	readonly vertical: boolean;
	/** How many times boats have been placed at random, so that each time differs. */
	readonly rolls: number;
};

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

/** The next boat, at the cursor but kept on the board; undefined once all are placed. */
function previewOf({fleet}: Harbour, {placed, cursor, vertical}: Placing): Placement | undefined {
	const length = fleet[placed.length];
	if (length === undefined) return undefined;
	const limit = {x: SIZE - (vertical ? 1 : length), y: SIZE - (vertical ? length : 1)};
	return placementAt(clampPoint(cursor, limit), length, vertical);
}

function tilesOf(fleet: readonly number[], placed: readonly Placement[], preview: Placement | undefined): Tile[][] {
	return seaTiles({fleet, shots: [], sunk: []}, placed).map((row, y) =>
		row.map((tile, x) => {
			if (!preview || !covers(preview, {x, y})) return tile;
			const isCollision = placed.some(boat => covers(boat, {x, y}));
			return isCollision ? {art: '!!!', tone: tones.hit} : {art: hullArt(preview, {x, y}, false), tone: tones.lit};
		}),
	);
}

function PlacementPage({harbour, placing}: {readonly harbour: Harbour; readonly placing: Placing}): ReactNode {
	const {fleet, seed} = harbour;
	const {placed} = placing;
	const preview = previewOf(harbour, placing);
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

/** The next boat moved to the first clear place below the cursor, so that it does not open on a collision. */
function clearOfOthers(harbour: Harbour, placing: Placing): Placing {
	const from = cellIndex(placing.cursor) + SIZE;
	const moves = CELLS.map((_cell, step) => ({...placing, cursor: cellAt((from + step) % CELLS.length)}));
	const isClear = (moved: Placing): boolean => {
		const boat = previewOf(harbour, moved);
		return boat !== undefined && !(checkBerth(boat, placing.placed) instanceof Problem);
	};
	return moves.find(isClear) ?? placing;
}

function pressPlacing(harbour: Harbour, placing: Placing, key: Key): Placing | undefined {
	const {placed, rolls} = placing;
	const command = commandOf(key);
	const preview = previewOf(harbour, placing);
	const last = placed.at(-1);
	if (last && (command === 'u' || command === 'backspace')) {
		return {...placing, placed: placed.slice(0, -1), cursor: last, vertical: last.vertical};
	}
	if (command === 'a')
		return {...placing, placed: placeRest(harbour.fleet, preview ? placed : [], harbour.seed, rolls), rolls: rolls + 1};
	if (!preview) return undefined;
	if (command === 'r') return {...placing, vertical: !placing.vertical};
	const cursor = key.name === 'click' ? cellUnder(key) : moveCursor(preview, command);
	const isPlacing = command === 'enter' || (key.name === 'click' && cursor && samePoint(cursor, placing.cursor));
	if (!isPlacing) return cursor && {...placing, cursor};
	return checkBerth(preview, placed) instanceof Problem
		? undefined
		: clearOfOthers(harbour, {...placing, cursor: preview, placed: [...placed, preview]});
}

/** Placing the player's fleet, a boat at a time. */
export function placementScreen(
	harbour: Harbour,
	placing: Placing = {placed: [], cursor: {x: 0, y: 0}, vertical: false, rolls: 0},
): Screen {
	return {
		element: <PlacementPage harbour={harbour} placing={placing} />,
		press(key) {
			if (commandOf(key) === 'enter' && !previewOf(harbour, placing)) return harbour.start(placing.placed);
			const next = pressPlacing(harbour, placing, key);
			return next
				? placementScreen(harbour, next)
				: pressCommon(key, () => placementScreen(harbour, placing), harbour.back);
		},
	};
}
