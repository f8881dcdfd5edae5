import {Box} from 'ink';
import type {ReactNode} from 'react';
import {POLL_MS} from '../../../classroom/channel.js';
import type {Room} from '../../../classroom/room.js';
import {Spectator} from '../../../classroom/spectator.js';
import type {App} from '../../app.js';
import {FlatGrid} from '../../board/flat-grid.js';
import {Grid} from '../../board/grid.js';
import {GAP, largestFit} from '../../board/layout.js';
import {pressCommon} from '../../common-keys.js';
import {EXIT_KEYS} from '../../components/keys.js';
import {Line, Prose} from '../../components/lines.js';
import {contentSize, Page} from '../../components/page.js';
import {fitLettering, LETTER_ROWS} from '../../picture/lettering.js';
import type {Scene, SceneBoard} from '../../scene.js';
import type {Screen} from '../../screen.js';
import {badge, tones} from '../../theme.js';
import {useWindow} from '../../window.js';

/** Both boards at one size, as large as fit. Each stands under the name of whoever shoots at it. */
export function WatchPage({scene, ending}: {readonly scene: Scene; readonly ending?: string}): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const half = {columns: (room.columns - GAP) >> 1, rows: room.rows - 2};
	const viewport = largestFit(half, scene.board.tiles.length, window.isPicture);
	const spareRows = half.rows - (viewport?.rows ?? half.rows);
	const draw = ({shooter, messages, tiles}: SceneBoard, side: number): ReactNode => {
		const {name = '', count = ''} = {...shooter};
		const letters =
			window.isPicture && spareRows >= LETTER_ROWS
				? fitLettering({text: name, ink: side ? 'flame' : 'gold'}, {columns: half.columns, rows: LETTER_ROWS})
				: [];
		return (
			<Box key={side} flexDirection="column" flexShrink={0} width={viewport?.columns ?? half.columns + 1}>
				{(letters.length > 0 ? letters : [tones.accent(name)]).map((line, row) => (
					<Line key={row}>{line}</Line>
				))}
				<Line>{[count, messages[0]].filter(Boolean).join('  ')}</Line>
				{viewport ? <Grid tiles={tiles} viewport={viewport} /> : <FlatGrid tiles={tiles} />}
			</Box>
		);
	};
	return (
		<Page
			title="Watching"
			aside={ending ? badge(ending, tones.good) : scene.figures.join('  ')}
			keys={EXIT_KEYS}
			columns={room.columns}
		>
			<Box flexShrink={0} columnGap={viewport ? GAP : 0}>
				{[scene.board, ...(scene.home ? [scene.home] : [])].map(draw)}
			</Box>
		</Page>
	);
}

/** Watches one member's games, or anyone's. */
export function watchScreen(app: App, room: Room, back: () => Screen, login?: string): Screen {
	const spectator = new Spectator(room, login);
	const show = (): Screen => {
		const {watched} = spectator;
		const screen: Screen = {
			element: watched ? (
				<WatchPage scene={app.presenters(watched.game).sceneOf(watched.view)} ending={watched.ending} />
			) : (
				<Page title="Watching" keys={EXIT_KEYS} columns={0}>
					<Prose lines={[room.problem ?? `Waiting for ${login ? `${login} to play` : 'a game'}.`]} />
				</Page>
			),
			tickIn: POLL_MS,
			update(event) {
				if (event.name !== 'tick') return pressCommon(app, event, show, back);
				spectator.poll();
				return spectator.watched === watched ? screen : show();
			},
		};
		return screen;
	};
	return show();
}
