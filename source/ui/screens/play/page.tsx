import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import stringWidth from 'string-width';
import {formatPoint} from '../../../engine/grid.js';
import {originOf} from '../../../play/snapshot.js';
import {BoardPage, useLayout} from '../../board/board-page.js';
import type {Layout} from '../../board/layout.js';
import {drawTiles, pictureCell, TEXT_CELL} from '../../board/tile.js';
import type {KeyHint} from '../../components/keys.js';
import {Flow, Lines} from '../../components/lines.js';
import {heatLegend, withHeat} from '../../heat.js';
import type {Heat} from '../../presenter.js';
import {figure, type Scene} from '../../scene.js';
import {badge, tones} from '../../theme.js';
import {animate, type Motion} from './motion.js';
import {Panel, rowsOf} from './panel.js';
import type {Play} from './play.js';
import {type Asking, Prompt, Question} from './prompt.js';

type PlayPageProps = {
	readonly play: Play;
	readonly keys: readonly KeyHint[];
	readonly title?: string;
	readonly notice?: string;
	/** Sentences to follow the last result. With none, the rules show until the first move. */
	readonly notes?: readonly string[];
	/** Rows to show until the first move. */
	readonly banner?: readonly string[];
	/** A question of the screen's own. */
	readonly asking?: Asking;
	/** The chances to draw as a heat map. */
	readonly heat?: Heat;
	readonly motion?: Motion;
	/** Whether the moves are a record's, so that there is nothing to aim. */
	readonly isWatched?: boolean;
};

/** The rows that an end screen's words need, before a second board may take some of them. */
const ENDING_ROWS = 16;

function useScene({presenter, snapshot}: Play, heat?: Heat, motion?: Motion): Scene {
	const scene = useMemo(() => {
		const bare = presenter.sceneOf(snapshot.view);
		return heat ? {...bare, board: withHeat(bare.board, heat)} : bare;
	}, [presenter, snapshot, heat]);
	const earlier = motion?.before;
	const before = useMemo(() => earlier && presenter.sceneOf(earlier.view), [presenter, earlier]);
	return motion && before ? animate(scene, before, motion.frame) : scene;
}

/** What explains the board's marks: the heat map's ramp, or the scene's own key. */
function legendOf({legend = []}: Scene, heat: Heat | undefined, {main: {cell}}: Layout): string[] {
	if (heat) return [heatLegend(heat, cell.isPicture)];
	const keys = legend.map(({tile, meaning}) => {
		const [top = '', ...rest] = drawTiles([tile], cell.isPicture ? pictureCell(2) : TEXT_CELL);
		return [`${top} ${meaning}  `, ...rest.map(row => row + ' '.repeat(meaning.length + 3))];
	});
	return keys[0]?.map((_, row) => keys.map(key => key[row]).join('')) ?? [];
}

function remarkOn({remark, cursor, justPlayed}: Play, scene: Scene): string[] {
	if (remark) return [remark];
	return justPlayed === undefined && scene.wasTried(cursor) ? [tones.quiet('Already tried')] : [];
}

/** A game's screen, from the first move to the end. */
export function PlayPage(props: PlayPageProps): ReactNode {
	const {play, title, notice, asking, heat, motion, isWatched} = props;
	const {snapshot, presenter} = play;
	const scene = useScene(play, heat, motion);
	const cursor = snapshot.isOver ? undefined : play.cursor;
	const isOpening = snapshot.turns === 0 && !isWatched;
	const given = [...(cursor && !isWatched ? remarkOn(play, scene) : []), ...(props.notes ?? [])].filter(Boolean);
	const notes = isOpening && given.length === 0 && !snapshot.debug ? scene.guide : given;
	const figures = [...(cursor ? [figure('Target', formatPoint(cursor))] : []), ...scene.figures];

	const neededRows = (columns: number): number => {
		const rowsFor = (texts: readonly string[]): number => Math.ceil(stringWidth(texts.join('  ')) / columns);
		const asked = asking || play.prompt === 'question' ? 4 : 1 + rowsFor([play.refusal ?? '']);
		const said = [...scene.board.said, ...(scene.home?.said ?? []), ...given].reduce(
			(sum, line) => sum + rowsFor([line]),
			0,
		);
		return rowsFor(figures) + (asking || play.prompt ? asked : Math.max(1, said)) + (scene.ending ? 1 : 0);
	};
	const [both, one] = [
		useLayout(scene.board, scene.home !== undefined, neededRows),
		useLayout(scene.board, false, neededRows),
	];
	const layout = scene.ending && both.second?.place === 'panel' && rowsOf(both) < ENDING_ROWS ? one : both;
	const hidden = layout.second ? undefined : scene.home;
	const shown = play.showsHome && hidden ? hidden : scene.board;
	const flip: KeyHint[] = hidden && !play.prompt ? [['tab', shown === hidden ? 'enemy' : 'yours', 1]] : [];

	const rows = [...(isOpening ? (props.banner ?? []) : []), ...legendOf(scene, heat, layout)];
	const secrets = snapshot.debug ? [badge('DEBUG', tones.warning), ...scene.secrets] : [];
	const space = rowsOf(layout) >= ENDING_ROWS ? 1 : 0;
	const prompt = asking ? (
		<Question {...asking} />
	) : (
		play.prompt && <Prompt play={play} columns={layout.panel.columns - 2} />
	);
	return (
		<BoardPage
			title={title ?? snapshot.title}
			aside={tones.quiet(originOf(snapshot))}
			notice={notice}
			keys={[...flip, ...props.keys]}
			layout={layout}
			board={shown}
			second={scene.home}
			cursor={shown === hidden ? undefined : cursor}
			focus={cursor ?? presenter.lastCell(snapshot.view)}
			isTarget={!isWatched && shown !== hidden}
		>
			<Panel
				{...{layout, scene, figures, notes, prompt}}
				childRows={rows.length + secrets.length + (rows.length + secrets.length > 0 ? space : 0)}
			>
				{rows.length + secrets.length > 0 && (
					<Box flexDirection="column" flexShrink={0} marginBottom={space}>
						{layout.panel.place === 'below' ? <Flow items={secrets} /> : <Lines lines={secrets} />}
						<Lines lines={rows} />
					</Box>
				)}
			</Panel>
		</BoardPage>
	);
}
