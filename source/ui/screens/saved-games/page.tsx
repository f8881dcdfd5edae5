import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {SavedGame} from '../../../play/player-games.js';
import {originOf} from '../../../play/snapshot.js';
import {formatTime} from '../../../scores/time.js';
import {Grid} from '../../board/grid.js';
import {GAP, largestFit} from '../../board/layout.js';
import {Choices} from '../../components/choices.js';
import {type KeyHint, WAYS_OUT} from '../../components/keys.js';
import {Flow, Prose} from '../../components/lines.js';
import {Page, roomIn} from '../../components/page.js';
import type {Scene} from '../../scene.js';
import {tones} from '../../theme.js';
import {useWindow} from '../../window.js';

/** The list, and whether discarding the chosen game is being asked about. */
export type GamesState = {
	readonly games: readonly SavedGame[];
	readonly selected: number;
	readonly isAsking?: boolean;
	readonly notice?: string;
};

const [LEAST_COLUMNS, MOST_COLUMNS, DETAIL_ROWS] = [33, 48, 4];

const KEYS: readonly KeyHint[] = [['arrows', 'choose', 3], ['enter', 'resume', 2], ['x', 'discard', 1], ...WAYS_OUT];

const ASKING_KEYS: readonly KeyHint[] = [
	['y', 'discard it'],
	['n', 'keep it'],
];

/** The list, beside the chosen game's board if there is room. */
export function GamesPage({state, scene}: {readonly state: GamesState; readonly scene: Scene}): ReactNode {
	const {games, selected, isAsking, notice} = state;
	const window = useWindow();
	const room = roomIn(window);
	const {tiles} = scene.board;
	const fit = largestFit(
		{columns: room.columns - LEAST_COLUMNS - GAP, rows: room.rows},
		tiles.length,
		window.isPicture,
	);
	const taken = fit ? fit.columns + GAP : 0;
	const columns = Math.min(MOST_COLUMNS, room.columns - taken);
	const rows = Math.min(room.rows, Math.max(fit?.rows ?? 0, 21));
	const chosen = games[selected]?.snapshot();
	const itemAt = (index: number): string =>
		`${formatTime(games[index]?.playedAt).slice(5)}  ${games[index]?.snapshot().title}`;
	return (
		<Page
			title="Unfinished games"
			aside={`${selected + 1} of ${games.length}`}
			notice={isAsking ? 'Discard this game?' : notice}
			keys={isAsking ? ASKING_KEYS : KEYS}
			columns={taken + columns}
		>
			<Box flexShrink={0} columnGap={GAP}>
				{fit && <Grid tiles={tiles} fit={fit} />}
				<Box flexDirection="column" flexShrink={0} width={columns} height={rows} paddingTop={1} overflowY="hidden">
					<Choices
						count={games.length}
						selected={selected}
						itemAt={itemAt}
						columns={columns}
						rows={rows - DETAIL_ROWS - 1}
					/>
					<Box flexDirection="column" flexShrink={0} marginTop={1} paddingLeft={2}>
						<Flow items={scene.figures} />
						<Prose lines={[chosen && tones.quiet(originOf(chosen))]} />
					</Box>
				</Box>
			</Box>
		</Page>
	);
}
