import {newRecord} from '../../../engine/record.js';
import type {AutosavedGame} from '../../../saves/autosaved-game.js';
import type {App, NewGameRequest} from '../../app.js';
import type {Screen} from '../../screen.js';
import {consentScreen} from './consent.js';
import {refresh, startState} from './refresh.js';
import {playScreen} from './screen.js';

/** Opens the play screen. A game that was left for the menu keeps its cursor. */
export function enterGame(app: App, open: AutosavedGame, cancel: () => Screen = app.menu, round?: number): Screen {
	const {command = '', game, moves, day, debug} = open.match.snapshot;
	if (app.games.needsConsent(open)) return consentScreen(app, command, () => enterGame(app, open, cancel, round));
	if (app.left?.open === open) return playScreen(app, refresh(app, app.left));
	const offersBoard =
		game.handout?.offersBoard && open.match.record.players.length === 1 && moves === 0 && !day && !debug;
	return playScreen(app, {...startState(app, open, cancel), round, offersBoard});
}

/** Deals a game and opens it. Cancelling during set-up restores the previous game and goes `back`. */
export function startGame(app: App, request: NewGameRequest, back: () => Screen): Screen {
	const {game, choices, seed, debug, isDaily, round} = request;
	const {games} = app;
	const earlier = games.current;
	const open = games.start(newRecord(game, choices, seed), debug, isDaily);
	const cancel = (): Screen => {
		if (earlier) games.switchTo(earlier);
		else games.leave();
		return back();
	};
	return enterGame(app, open, cancel, round);
}
