import {Box} from 'ink';
import type {ReactNode} from 'react';
import {BATTLEBOATS} from '../../../games/battleboats/definition.js';
import type {App} from '../../../ui/app.js';
import {FlatGrid, flatColumns} from '../../../ui/board/flat-grid.js';
import {Grid} from '../../../ui/board/grid.js';
import {GAP, largestFit} from '../../../ui/board/layout.js';
import {pressCommon} from '../../../ui/common-keys.js';
import {EXIT_KEYS} from '../../../ui/components/keys.js';
import {Lines, Prose} from '../../../ui/components/lines.js';
import {contentSize, Page} from '../../../ui/components/page.js';
import {fitLettering, LETTER_ROWS} from '../../../ui/picture/lettering.js';
import type {Scene} from '../../../ui/scene.js';
import {commandOf, type Screen} from '../../../ui/screen.js';
import {badge, tones} from '../../../ui/theme.js';
import {useWindow} from '../../../ui/window.js';
import {POLL_MS} from '../channel.js';
import type {Room} from '../room.js';
import {Spectator} from '../spectator.js';

type WatchPageProps = {
	readonly scene: Scene;
	readonly ending?: string;
	/** Which board to show, in a window too narrow for both. */
	readonly side: number;
};

/** Both boards at one size, as large as fit. Each stands under the name of whoever shoots at it. */
function WatchPage({scene, ending, side}: WatchPageProps): ReactNode {
	const window = useWindow();
	const room = contentSize(window);
	const [boards, size] = [[scene.board, ...(scene.home ? [scene.home] : [])], scene.board.tiles.length];
	const half = {columns: (room.columns - GAP) >> 1, rows: room.rows - 2};
	const viewport = largestFit(half, size, window.isPicture);
	const columns = viewport?.columns ?? flatColumns(size);
	const hasBoth = 2 * columns <= room.columns;
	const titles = boards.map(({shooter}, index) =>
		fitLettering({text: shooter?.name ?? '', ink: index ? 'flame' : 'gold'}, {columns, rows: LETTER_ROWS}),
	);
	const hasTitles =
		window.isPicture && viewport && half.rows - viewport.rows >= LETTER_ROWS && titles.every(lines => lines.length > 0);
	const drawn = boards.map(({shooter, messages: [message], tiles}, index) => {
		const name = tones.accent(shooter?.name ?? '');
		const heading = hasTitles ? (titles[index] ?? []) : [name];
		const join = (first?: string): string => [first, message].filter(Boolean).join('  ');
		return (
			<Box key={index} flexDirection="column" flexShrink={0} width={hasBoth ? columns : room.columns}>
				<Lines lines={viewport ? [...heading, join(shooter?.count)] : [join(name)]} />
				{viewport ? <Grid tiles={tiles} viewport={viewport} /> : <FlatGrid tiles={tiles} />}
			</Box>
		);
	});
	return (
		<Page
			title="Watching"
			aside={ending ? badge(ending, tones.good) : scene.figures.join('  ')}
			keys={hasBoth ? EXIT_KEYS : [['tab', 'other board'], ...EXIT_KEYS]}
			columns={room.columns}
		>
			<Box flexShrink={0} columnGap={viewport ? GAP : 0}>
				{hasBoth ? drawn : drawn[side]}
			</Box>
		</Page>
	);
}

/** Watches one member's games, or anyone's. */
export function watchScreen(app: App, room: Room, back: () => Screen, login?: string): Screen {
	const spectator = new Spectator(room, login);
	const show = (side = 0): Screen => {
		const {watched} = spectator;
		const screen: Screen = {
			element: watched ? (
				<WatchPage scene={app.presenters(BATTLEBOATS).drawScene(watched.view)} ending={watched.ending} side={side} />
			) : (
				<Page title="Watching" keys={EXIT_KEYS} columns={0}>
					<Prose lines={[room.problem ?? `Waiting for ${login ? `${login} to play` : 'a game'}.`]} />
				</Page>
			),
			tickIn: POLL_MS,
			update(event) {
				if (commandOf(event) === 'tab') return show(1 - side);
				if (event.name !== 'tick')
					return pressCommon(app, event, () => show(side), back, {keys: [['tab', 'other board']]});
				spectator.poll();
				return spectator.watched === watched ? screen : show(side);
			},
		};
		return screen;
	};
	return show();
}
