import type {ReactNode} from 'react';
import {Problem} from '../../engine/problem.js';
import {originOf, titleOf} from '../../games/catalog.js';
import {formatTime} from '../../scores/time.js';
import type {Stored} from '../../storage/shelf.js';
import {type App, skippedNotice} from '../app.js';
import {Choices} from '../components/choices.js';
import {type KeyHint, Page} from '../components/page.js';
import {Panel} from '../components/panel.js';
import {sceneOf} from '../play/scenes.js';
import {Table} from '../play/table.js';
import {commandOf, moveInList, type Screen} from '../screen.js';
import {pressCommon} from './common-keys.js';
import {resumeScreen} from './open.js';

type GamesState = {
	readonly games: readonly Stored[];
	readonly selected: number;
	readonly isAsking?: boolean;
	readonly notice?: string;
};

const LIST_ROWS = 6;

const KEYS: readonly KeyHint[] = [
	['arrows', 'choose'],
	['enter', 'resume'],
	['x', 'discard'],
	['esc', 'back'],
	['q', 'quit'],
];
const ASKING_KEYS: readonly KeyHint[] = [
	['y', 'discard it'],
	['any other key', 'keep it'],
];

function GamesPage({state, game}: {readonly state: GamesState; readonly game: Stored}): ReactNode {
	const {games, selected, isAsking, notice} = state;
	const items = games.map(
		({position}) =>
			`${formatTime(position.record.playedAt)}  ${titleOf(position.record)}, ${originOf(position.record)}`,
	);
	const scene = sceneOf(game.position, false);
	return (
		<Page
			title="Unfinished games"
			aside={`${selected + 1} of ${games.length}`}
			notice={isAsking ? 'Discard this game?' : notice}
			keys={isAsking ? ASKING_KEYS : KEYS}
		>
			<Panel title="Last played" rows={LIST_ROWS}>
				<Choices items={items} selected={selected} rows={LIST_ROWS} />
			</Panel>
			<Table scene={scene} />
		</Page>
	);
}

function listScreen(app: App, state: GamesState): Screen {
	const {games, selected, isAsking} = state;
	const game = games[selected];
	if (!game) return app.menu();
	const here = (): Screen => listScreen(app, {...state, isAsking: false});
	const discard = (): Screen => {
		const moved = app.settings.shelf.move(game.path, 'seen');
		if (moved instanceof Problem) return gamesScreen(app, selected, `Not discarded: ${moved.message}`);
		if (app.current?.saver.path === game.path) app.current = undefined;
		app.unsaved = app.unsaved.filter(({saver}) => saver.path !== game.path);
		return gamesScreen(app, selected);
	};
	return {
		element: <GamesPage state={state} game={game} />,
		press(key) {
			const command = commandOf(key);
			if (isAsking) return command.toLowerCase() === 'y' ? discard() : here();
			const moved = moveInList(command, selected, games.length);
			if (moved !== undefined) return listScreen(app, {...state, selected: moved});
			if (command === 'x' || command === 'delete') return listScreen(app, {...state, isAsking: true});
			return command === 'enter' ? resumeScreen(app, game) : pressCommon(key, here, app.menu);
		},
	};
}

/** The unfinished games, each with its board, to resume or discard. With none left, it gives the menu. */
export function gamesScreen(app: App, selected = 0, notice?: string): Screen {
	const games = app.settings.shelf.unfinished();
	return listScreen(app, {games, selected: Math.min(selected, games.length - 1), notice: notice ?? skippedNotice(app)});
}
