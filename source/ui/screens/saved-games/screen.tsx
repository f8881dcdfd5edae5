import {type App, skippedNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {commandOf, moveInList, type Screen} from '../../screen.js';
import {enterGame} from '../play/enter.js';
import {GamesPage, type GamesState} from './page.js';

function listScreen(app: App, state: GamesState): Screen {
	const {games, selected, isAsking} = state;
	const game = games[selected];
	if (!game) return app.menu();
	const here = (): Screen => listScreen(app, {...state, isAsking: false});
	const discard = (): Screen => {
		const problem = game.discard();
		return openSavedGames(app, selected, problem && `Not discarded: ${problem.message}`);
	};
	const snapshot = game.snapshot();
	return {
		element: <GamesPage state={state} scene={app.presenters(snapshot.game).sceneOf(snapshot.view)} />,
		update(key) {
			const command = commandOf(key);
			if (isAsking) return command === 'y' ? discard() : here();
			const picked = key.name === 'pick' ? key.index : undefined;
			if (picked === selected) return enterGame(app, game.resume());
			const moved = picked ?? moveInList(command, selected, games.length);
			if (moved !== undefined) return listScreen(app, {...state, selected: moved});
			if (command === 'x' || command === 'delete') return listScreen(app, {...state, isAsking: true});
			return command === 'enter' ? enterGame(app, game.resume()) : pressCommon(app, key, here, app.menu);
		},
	};
}

/** The unfinished games, each with its board, to resume or discard. With none left, it gives the menu. */
export function openSavedGames(app: App, selected = 0, notice?: string): Screen {
	const games = app.games.unfinished().all;
	return listScreen(app, {games, selected: Math.min(selected, games.length - 1), notice: notice ?? skippedNotice(app)});
}
