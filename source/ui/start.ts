import {summaryLines} from '../checkoff/runner.js';
import {loadSuite, type Suite} from '../checkoff/suite.js';
import {summaryOf} from '../engine/snapshot.js';
import {DEFINITIONS, GAME_NAMES} from '../games/list.js';
import {loadPresenters, type Presenters} from '../games/presenters.js';
import type {PlayerGames} from '../play/player-games.js';
import {playerName} from '../profile/identity.js';
import type {App, Launch} from './app.js';
import type {ScreenPresenter} from './presenter.js';
import {startDemo} from './screens/checkoff/screen.js';
import {helpScreen} from './screens/help/screen.js';
import {openMenu} from './screens/menu/screen.js';
import {resultOf} from './screens/play/afterwards.js';
import {enterGame, startGame} from './screens/play/enter.js';
import {setupScreen} from './screens/setup/screen.js';

export {runScreens} from './run.js';
export {lobbyScreen} from './screens/lobby/screen.js';
export {enterGame, startGame} from './screens/play/enter.js';
export {replayScreen} from './screens/replay/screen.js';
export {scoresScreen} from './screens/scores/screen.js';
export {startDemo};

/** What the screens need of each game. */
export type GameParts = {readonly presenters: Presenters<ScreenPresenter>; readonly suite: Suite};

/** Loads every game's presenter and checkoff. */
export async function loadGameParts(): Promise<GameParts> {
	return {presenters: await loadPresenters(GAME_NAMES, entry => entry.screen()), suite: await loadSuite()};
}

/** Ties the screens together. */
export function createApp(games: PlayerGames, {presenters, suite}: GameParts, launch: Launch): App {
	let emblem: App['emblem'] | undefined;
	const app: App = {
		launch,
		games,
		presenters,
		get emblem() {
			emblem ??= DEFINITIONS.flatMap(({name}) => presenters(name).emblem?.() ?? []);
			return emblem;
		},
		settings: launch.settings,
		profile: launch.profile,
		copy() {},
		identity: () => launch.identityFrom(app.profile),
		menu: () => openMenu(app),
		help: (back, game) => helpScreen(app, back, game),
		demo: () => startDemo(app, suite),
		enter: open => enterGame(app, games.turnTo(open)),
		start: (order, back) => startGame(app, order, back),
		setup: (game, choices, back) => setupScreen(app, game, choices, back),
	};
	games.links.name = () => playerName(app.identity());
	return app;
}

/** What the shell is told afterwards. */
export type Farewell = {
	readonly lines: readonly string[];
	readonly warnings: readonly string[];
	readonly hasFailed: boolean;
};

/** The last game and its result to share, and a line for the checkoff, after one more try at saving each game that could not be. */
export function farewell({games, checkoff}: App): Farewell {
	const unsaved = games.retrySaves();
	const result = games.current && resultOf(games.current);
	return {
		lines: [
			...(games.current ? [summaryOf(games.current.game.snapshot)] : []),
			...(result ? ['', result] : []),
			...(checkoff ? [`Checkoff: ${summaryLines(checkoff.suite, checkoff.verdicts).join('. ')}`] : []),
		],
		warnings: unsaved.map(
			({game, problem}) => `Not saved in ${games.folder}: ${problem?.message}. ${summaryOf(game.snapshot)}`,
		),
		hasFailed: checkoff?.verdicts.some(verdict => verdict.failure) ?? false,
	};
}
