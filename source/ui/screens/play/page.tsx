import {type ReactNode, useMemo} from 'react';
import {formatPoint, type Point} from '../../../engine/grid.js';
import {originOf, type Snapshot} from '../../../engine/snapshot.js';
import {withBetterMove} from '../../better-move.js';
import {BoardPage} from '../../board/board-page.js';
import {type Layout, TALL_PANEL} from '../../board/layout.js';
import {drawTiles, pictureCell, TEXT_CELL} from '../../board/tile.js';
import {useMeasuredLayout} from '../../board/use-layout.js';
import type {KeyHint} from '../../components/keys.js';
import {contentSize} from '../../components/page.js';
import type {Question} from '../../controls.js';
import {heatLegend, withHeat} from '../../heat.js';
import type {HeatMap, Summary} from '../../presenter.js';
import {figure, type Scene} from '../../scene.js';
import {tones} from '../../theme.js';
import {useWindow} from '../../window.js';
import type {AimState} from './aim.js';
import {animate, type Motion} from './motion.js';
import {DebugOverlay, LEAST_OVERLAY_ROWS} from './overlay.js';
import {Panel} from './panel.js';
import {drawPrompt} from './prompt.js';

type PlayPageProps = {
	readonly aim: AimState;
	readonly keys: readonly KeyHint[];
	readonly title?: string;
	readonly notice?: string;
	/** Sentences to follow the last result. With none, the rules show until the first move. */
	readonly notes?: readonly string[];
	/** Rows to show until the first move. */
	readonly banner?: readonly string[];
	/** A question that the player is free to ignore. */
	readonly question?: Question;
	readonly heat?: HeatMap;
	/** A cell to mark as a better move than the last. */
	readonly better?: Point;
	readonly motion?: Motion;
	readonly summary?: Summary;
	/** Whether this is a replay, where the player cannot aim. */
	readonly isWatched?: boolean;
};

function useScene({aim: {presenter, snapshot, draft}, heat, better, motion}: PlayPageProps): Scene {
	const scene = useMemo(() => {
		const bare = presenter.drawScene(snapshot.view, heat !== undefined);
		const heated = heat ? withHeat(bare.board, heat) : bare.board;
		const board = better ? withBetterMove(heated, better) : heated;
		return {...bare, board: draft ? (presenter.controls.drawDraft?.(board, draft) ?? board) : board};
	}, [presenter, snapshot, heat, better, draft]);
	const earlier = motion?.before;
	const before = useMemo(() => earlier && presenter.drawScene(earlier.view), [presenter, earlier]);
	return motion && before ? animate(scene, before, motion.frame) : scene;
}

/** The legend's rows: the scene's own, or else the heat map's gradient. */
function legendOf({legend = []}: Scene, heat: HeatMap | undefined, {main: {cell}}: Layout): string[] {
	if (heat && legend.length === 0) return [heatLegend(heat, cell.isPicture)];
	const keys = legend.map(({tile, meaning}) => {
		const [top = '', ...rest] = drawTiles([tile], cell.isPicture ? pictureCell(2) : TEXT_CELL);
		return [`${top} ${meaning}  `, ...rest.map(row => row + ' '.repeat(meaning.length + 3))];
	});
	return keys[0]?.map((_, row) => keys.map(key => key[row]).join('')) ?? [];
}

function remarkOn({remark, cursor, justPlayed, snapshot}: AimState, scene: Scene): string[] {
	if (remark) return [remark];
	// The debug overlay says what a move here would do.
	if (snapshot.debug) return [];
	return justPlayed === undefined && scene.wasTried(cursor) ? [tones.quiet('Already tried')] : [];
}

/** Whose turn it is. Both words take the same room, so that the rest of the panel stays still. */
function turnOf({isMyMove, stage = 'playing'}: Snapshot, {turnLabel = 'Your turn'}: Scene): string[] {
	if (isMyMove) return [tones.accent(turnLabel)];
	return stage === 'playing' ? ['Waiting'.padEnd(turnLabel.length)] : [];
}

export function PlayPage(props: PlayPageProps): ReactNode {
	const {aim, title, notice, heat, motion, isWatched} = props;
	const {snapshot, presenter} = aim;
	const scene = useScene(props);
	const isHandingOver = motion !== undefined && motion.before.seat !== snapshot.seat;
	const cursor = snapshot.isOver ? undefined : aim.cursor;
	const isOpening = snapshot.turns === 0 && !snapshot.isOver && !isWatched;
	const given = [...(cursor && !isWatched ? remarkOn(aim, scene) : []), ...(props.notes ?? [])].filter(Boolean);
	const notes = isOpening && given.length === 0 && !snapshot.debug ? scene.guide : given;
	const turn = scene.home && !isWatched ? turnOf(snapshot, scene) : [];
	const figures = [...turn, ...(cursor ? [figure('Target', formatPoint(cursor))] : []), ...scene.figures];

	const overlay = useMemo(
		() => (snapshot.debug ? presenter.drawOverlay?.(snapshot.view) : undefined),
		[presenter, snapshot],
	);
	const banner = (isOpening && props.banner) || [];
	const hasExtras = banner.length > 0 || heat || scene.legend;
	// The extras need at least one row, for the sign that they are hidden.
	const spareRows = (hasExtras ? 1 : 0) + (overlay ? LEAST_OVERLAY_ROWS : 0);
	// The overlay's board takes the place of the player's own, which Tab still shows.
	const measured = useMeasuredLayout(scene.board, scene.home !== undefined && !overlay?.board, props, spareRows);
	const {layout} = measured;
	const prompt = drawPrompt(
		props.question ? {...aim, mode: {kind: 'asking', question: props.question}} : aim,
		layout.panel.columns - 2,
	);
	const hidden = layout.second ? undefined : scene.home;
	const shown = aim.showsHome && hidden ? hidden : scene.board;
	const isShared = scene.isMirrored !== undefined;
	const otherBoard = isShared ? 'other' : shown === hidden ? 'enemy' : 'yours';
	const flip: KeyHint[] = hidden && !prompt ? [['tab', otherBoard, 1]] : [];
	// Only side-by-side boards have titles, so a single board that could be either is named in the header.
	const isNamed = shown === hidden || (isShared && layout.second?.place !== 'beside');

	// At the end, the panel gives a fixed layout as the reason that the game is unranked.
	const origin = originOf(snapshot.isOver && !isWatched ? {...snapshot, isLayoutGiven: false} : snapshot);
	const mark = snapshot.isAided && !snapshot.isOver && !isWatched ? 'unranked  ' : '';
	// Half a seed is of no use, so it is left out if the title leaves too little room.
	const hasRoom = `${title ?? snapshot.title}  ${mark}${origin}`.length <= contentSize(useWindow()).columns;
	return (
		<BoardPage
			title={title ?? snapshot.title}
			aside={
				tones.accent(mark) +
				(isNamed ? tones.strong(shown.title) : tones.quiet(snapshot.day ?? (hasRoom ? origin : '')))
			}
			notice={notice}
			keys={[...props.keys.slice(0, 1), ...flip, ...props.keys.slice(1)]}
			layout={layout}
			board={shown}
			second={scene.home}
			isMirrored={scene.isMirrored}
			cursor={shown === hidden || isHandingOver ? undefined : cursor}
			focus={cursor ?? presenter.lastCell(snapshot.view)}
			isTarget={!isWatched && shown !== hidden}
		>
			<Panel
				{...measured}
				isTight={measured.isTight || (overlay?.board && layout.panel.rows < TALL_PANEL)}
				// The guide may be cut short: it is not worth a board's rows.
				essentials={notes === given || prompt ? measured.essentials : undefined}
				{...{scene, notes, prompt, banner}}
				// A cramped page has no header to hold the mark.
				figures={layout.isCramped && mark ? [...figures, tones.accent(mark.trim())] : figures}
				overlay={overlay && <DebugOverlay {...{overlay, layout, cursor}} page={aim.overlayPage} />}
				idlePrompt={snapshot.game.handout && !scene.home && !isWatched ? presenter.controls.prompt.trim() : undefined}
				summary={props.summary}
				legend={legendOf(scene, heat, layout)}
			/>
		</BoardPage>
	);
}
