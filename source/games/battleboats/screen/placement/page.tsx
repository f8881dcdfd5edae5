import {Box} from 'ink';
import type {ReactNode} from 'react';
import {formatPoint} from '../../../../engine/grid.js';
import {Problem} from '../../../../engine/problem.js';
import {BoardPage} from '../../../../ui/board/board-page.js';
import type {Tile} from '../../../../ui/board/tile.js';
import {useMeasuredLayout} from '../../../../ui/board/use-layout.js';
import {Clipped} from '../../../../ui/components/clipped.js';
import {EXIT_KEYS, type KeyHint} from '../../../../ui/components/keys.js';
import {Line, Lines, Prose} from '../../../../ui/components/lines.js';
import {TextField} from '../../../../ui/components/text-field.js';
import {badge, tones} from '../../../../ui/theme.js';
import type {Size} from '../../../../ui/window.js';
import {hullOf} from '../../../boats/art.js';
import {HULL_COLOURS} from '../../../boats/screen/hull.js';
import {drawSilhouette, SILHOUETTES, type Silhouette, SMALL_SILHOUETTE} from '../../../boats/screen/silhouette.js';
import {hullTile} from '../../../boats/screen/tiles.js';
import {findDeadEnd} from '../../placing.js';
import {checkPlacement, covers, type Placement} from '../../rules/placement.js';
import {CROSS} from '../sprites.js';
import {boardTiles} from '../tiles.js';
import {type Placing, previewOf} from './placing.js';

export const PLACING_KEYS: readonly KeyHint[] = [
	['arrows', 'move', 5],
	['r', 'rotate', 1],
	['enter', 'place', 1],
	['0-9', 'type x y', 6],
	['u', 'take back', 3],
	['a', 'at random', 1],
	['esc', 'back', 2],
	['q', 'quit'],
];

const READY_KEYS: readonly KeyHint[] = [
	['enter', 'start'],
	['u', 'take back', 2],
	['a', 'all at random', 1],
	...EXIT_KEYS,
];

const guideFor = ({view}: Placing): string[] => [
	view.apart ? 'Boats may not touch, even at a corner.' : 'Boats may touch, but not overlap.',
	'The other side is told only what its own shots hit.',
];

const FIELD_COLUMNS = 11;

const COLLISION: Tile = {art: '!!!', tone: tones.hit, background: 160, sprite: CROSS};

function tilesOf({view, placed}: Placing, preview: Placement | undefined): Tile[][] {
	return boardTiles(view, placed).map((row, y) =>
		row.map((tile, x) => {
			if (!preview || !covers(preview, {x, y})) return tile;
			const isCollision = checkPlacement({x, y, length: 1, vertical: false}, placed, view) instanceof Problem;
			return isCollision ? COLLISION : hullTile(preview, {x, y}, HULL_COLOURS.placing, tones.lit);
		}),
	);
}

/** The rows of the panel above the list of boats, and those of the guide below it. */
const [STEP_ROWS, GUIDE_ROWS] = [4, 4];

/** The columns beside a boat for its mark and its place. */
const NOTE_COLUMNS = 18;

/** The largest silhouette in which the boats fit the room, each with a blank row under it. */
function largestSilhouette(fleet: readonly number[], {columns, rows}: Size): Silhouette | undefined {
	const isNarrowEnough = (size: Silhouette): boolean =>
		size === SMALL_SILHOUETTE || Math.max(...fleet) * size.cellWidth + NOTE_COLUMNS <= columns;
	return SILHOUETTES.find(size => fleet.length * (size.rows + 1) <= rows && isNarrowEnough(size));
}

/** Each boat's rows: its picture or its art, and where it lies. */
function listOf(
	{view: {fleet}, placed}: Placing,
	preview: Placement | undefined,
	silhouette: Silhouette | undefined,
): string[][] {
	return fleet.map((length, index) => {
		const boat = placed[index] ?? (index === placed.length ? preview : undefined);
		const rows = silhouette ? drawSilhouette(silhouette, length, false) : [hullOf(length, false)];
		const lines = rows.map(row => `  ${row}`);
		if (!boat) return lines;
		const padding = ' '.repeat((Math.max(...fleet) - length) * (silhouette ?? SMALL_SILHOUETTE).cellWidth);
		const where = `${formatPoint(boat)} ${boat.vertical ? 'down' : 'right'}`;
		const [mark, tone] = boat === preview ? ['▸', tones.accent] : ['✓', tones.plain];
		return [...lines.slice(0, -1), `${tone(mark)} ${rows.at(-1)}${padding} ${tone(where)}`];
	});
}

type PlacementPageProps = {readonly placing: Placing; readonly aside: string; readonly notice?: string};

/** The player's board with the next boat's preview, beside the list of boats. */
export function PlacementPage({placing, aside, notice}: PlacementPageProps): ReactNode {
	const preview = previewOf(placing);
	const checked =
		findDeadEnd(placing.view, placing.placed) ?? (preview && checkPlacement(preview, placing.placed, placing.view));
	const refusal = placing.refusal ?? (checked instanceof Problem ? checked.message : undefined);
	const board = {title: 'Your waters', tiles: tilesOf(placing, preview)};
	const {layout, essentials} = useMeasuredLayout(board, false, placing, 2);
	const {columns, rows} = layout.panel;
	const spaced = largestSilhouette(placing.view.fleet, {columns, rows: rows - STEP_ROWS - GUIDE_ROWS});
	const isRoomy = spaced !== undefined;
	const step = preview
		? tones.strong(`Place your boat of length ${preview.length}.`)
		: `${badge('Your fleet is ready.', tones.good)} Press Enter to start.`;
	const list = listOf(placing, preview, layout.main.cell.isPicture ? (spaced ?? SMALL_SILHOUETTE) : undefined);
	return (
		<BoardPage
			title="Place your fleet"
			aside={tones.quiet(aside)}
			notice={notice}
			keys={preview ? PLACING_KEYS : READY_KEYS}
			layout={layout}
			board={board}
			focus={preview}
			isTarget
		>
			<Box ref={essentials} flexShrink={0} marginTop={isRoomy ? 1 : 0} flexDirection="column">
				<Prose lines={[refusal ? tones.bad(refusal) : step]} minHeight={isRoomy ? STEP_ROWS - 1 : 1} />
				<Box height={isRoomy || placing.field ? 1 : 0}>
					{placing.field && <Line>{tones.accent('Place at (x y): ')}</Line>}
					{placing.field && <TextField field={placing.field} width={FIELD_COLUMNS} />}
				</Box>
			</Box>
			<Clipped>
				<Lines lines={list.flatMap(lines => (isRoomy ? [...lines, ''] : lines))} />
				<Prose lines={guideFor(placing)} />
			</Clipped>
		</BoardPage>
	);
}
