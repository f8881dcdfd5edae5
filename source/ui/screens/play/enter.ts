import {type Choices, Refusal} from '../../../engine/options.js';
import type {AutosavedGame} from '../../../play/autosaved-game.js';
import type {App} from '../../app.js';
import type {Screen} from '../../screen.js';
import {playScreen} from './screen.js';
import {refresh, startState} from './state.js';

/** A new game, with choices that have been checked. */
export type NewGameRequest = {
	readonly game: string;
	readonly choices: Choices;
	readonly seed: string;
	readonly debug: boolean;
	/** A daily board reopens on its result, or carries on from where it was left. */
	readonly isDaily?: boolean;
	readonly round?: number;
};

/** The screen of an open game. One that was left for the menu keeps its cursor. */
export function enterGame(app: App, open: AutosavedGame, cancel: () => Screen = app.menu, round?: number): Screen {
	return playScreen(app, app.left?.open === open ? refresh(app, app.left) : {...startState(app, open, cancel), round});
}

/** Deals a game and opens it. Giving up on setting it up goes `back`, and the earlier game is again the current one. */
export function startGame(
	app: App,
	{game, choices, seed, debug, isDaily, round}: NewGameRequest,
	back: () => Screen,
): Screen {
	const {games} = app;
	const earlier = games.current;
	const open = isDaily ? games.startOrResume(game, choices, seed, debug) : games.start(game, choices, seed, debug);
	if (open instanceof Refusal) throw new RangeError(open.message);
	return enterGame(
		app,
		open,
		() => {
			games.current = earlier;
			return back();
		},
		round,
	);
}
