import {summaryLines} from '../checkoff/runner.js';
import type {Suite} from '../checkoff/suite.js';
import type {GameDefinition, Presenters} from '../engine/definition.js';
import {summaryOf} from '../engine/snapshot.js';
import type {PlayerGames} from '../play/player-games.js';
import {playerName} from '../profile/identity.js';
import type {App, LaunchOptions} from './app.js';
import type {ScreenPresenter} from './presenter.js';
import {startDemo} from './screens/checkoff/screen.js';
import {helpScreen} from './screens/help/screen.js';
import {openMenu} from './screens/menu/screen.js';
import {enterGame, startGame} from './screens/play/enter.js';
import {resultOf} from './screens/play/post-game.js';
import {setupScreen} from './screens/setup/screen.js';

export {runScreens} from './run.js';
export {lobbyScreen} from './screens/lobby/screen.js';
export {enterGame, startGame} from './screens/play/enter.js';
export {replayScreen} from './screens/replay/screen.js';
export {scoresScreen} from './screens/scores/screen.js';
export {startDemo};

export type GameParts = {
	readonly definitions: readonly GameDefinition[];
	readonly presenters: Presenters<ScreenPresenter>;
	readonly suite: Suite;
};

export function createApp(games: PlayerGames, {definitions, presenters, suite}: GameParts, launch: LaunchOptions): App {
	let logoTiles: App['logoTiles'] | undefined;
	const app: App = {
		launch,
		games,
		definitions,
		presenters,
		get logoTiles() {
			logoTiles ??= definitions.flatMap(game => presenters(game).logoTiles?.() ?? []);
			return logoTiles;
		},
		settings: launch.settings,
		profile: launch.profile,
		copy() {},
		identity: () => launch.identityFrom(app.profile),
		menu: () => openMenu(app),
		help: (back, game) => helpScreen(app, back, game),
		demo: () => startDemo(app, suite),
		enter: open => enterGame(app, games.switchTo(open)),
		start: (request, back) => startGame(app, request, back),
		setup: (game, choices, back) => setupScreen(app, game, choices, back),
	};
	games.links.name = () => playerName(app.identity());
	return app;
}

export type ExitSummary = {
	readonly lines: readonly string[];
	readonly warnings: readonly string[];
	readonly hasFailed: boolean;
};

/** Retries any failed saves, then returns what to print on exit: the last game's result and the checkoff's summary. */
export function exitSummary({games, checkoff}: App): ExitSummary {
	const unsaved = games.retrySaves();
	const result = games.current && resultOf(games.current);
	return {
		lines: [
			...(games.current ? [summaryOf(games.current.match.snapshot)] : []),
			...(result ? ['', result] : []),
			...(checkoff ? [`Checkoff: ${summaryLines(checkoff.suite, checkoff.verdicts).join('. ')}`] : []),
		],
		warnings: unsaved.map(
			({match, problem}) => `Not saved in ${games.folder}: ${problem?.message}. ${summaryOf(match.snapshot)}`,
		),
		hasFailed: checkoff?.verdicts.some(verdict => verdict.failure) ?? false,
	};
}
