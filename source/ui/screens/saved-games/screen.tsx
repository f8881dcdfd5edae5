import {originOf} from '../../../engine/snapshot.js';
import type {SavedGame} from '../../../saves/game-manager.js';
import {formatTime} from '../../../saves/scores/time.js';
import {type App, skippedNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {GameList} from '../../components/game-list.js';
import {EXIT_KEYS, type KeyHint} from '../../components/keys.js';
import {commandOf, moveInList, type Screen} from '../../screen.js';
import {tones} from '../../theme.js';
import {enterGame} from '../play/enter.js';

type GamesState = {
	readonly games: readonly SavedGame[];
	readonly selected: number;
	/** Whether the screen is asking to confirm a discard. */
	readonly isAsking?: boolean;
	readonly notice?: string;
};

const KEYS: readonly KeyHint[] = [['arrows', 'choose', 3], ['enter', 'resume', 2], ['x', 'discard', 1], ...EXIT_KEYS];

const ASKING_KEYS: readonly KeyHint[] = [
	['y', 'discard it'],
	['n', 'keep it'],
];

/** A row that is too long loses the game's name, so that the opponent and the rules still show. */
function rowOf(game: SavedGame | undefined, columns: number): string {
	const row = `${formatTime(game?.playedAt).slice(5)}  ${game?.snapshot().title}`;
	return row.length + 2 > columns ? row.replace(/\S+ (?=vs )/, '') : row;
}

function listScreen(app: App, state: GamesState): Screen {
	const {games, selected, isAsking, notice} = state;
	const game = games[selected];
	if (!game) return app.menu();
	const here = (): Screen => listScreen(app, {...state, isAsking: false});
	const discard = (): Screen => {
		const problem = game.discard();
		return openSavedGames(app, selected, problem && `Not discarded: ${problem.message}`);
	};
	const snapshot = game.snapshot();
	return {
		element: (
			<GameList
				title="Unfinished games"
				notice={isAsking ? 'Discard this game?' : notice}
				keys={isAsking ? ASKING_KEYS : KEYS}
				count={games.length}
				selected={selected}
				itemAt={(index, columns) => rowOf(games[index], columns)}
				scene={app.presenters(snapshot.game).drawScene(snapshot.view)}
				detail={tones.quiet(originOf(snapshot))}
			/>
		),
		update(key) {
			const command = commandOf(key);
			if (isAsking) return command === 'y' ? discard() : here();
			const picked = key.name === 'pick' ? key.index : undefined;
			if (picked === selected || command === 'enter') return enterGame(app, game.resume());
			const moved = picked ?? moveInList(command, selected, games.length);
			if (moved !== undefined) return listScreen(app, {...state, selected: moved});
			if (command === 'x' || command === 'delete') return listScreen(app, {...state, isAsking: true});
			return pressCommon(app, key, here, app.menu, {keys: KEYS});
		},
	};
}

/** The unfinished games, each with its board, to resume or discard. With none left, it gives the menu. */
export function openSavedGames(app: App, selected = 0, notice?: string): Screen {
	const games = app.games.unfinished().all;
	return listScreen(app, {games, selected: Math.min(selected, games.length - 1), notice: notice ?? skippedNotice(app)});
}
