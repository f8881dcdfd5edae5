import {openMenu} from '../app/menu/screen.js';
import type {GameDefinition, Presenters} from '../engine/definition.js';
import {summaryOf} from '../engine/snapshot.js';
import {printable} from '../engine/text.js';
import {countsOf} from '../features/check/output.js';
import {hasPassed} from '../features/check/results.js';
import {REFERENCE_NOTICE, summaryLines} from '../features/demo/runner.js';
import {startDemo} from '../features/demo/screens/screen.js';
import type {Suite} from '../features/demo/suite.js';
import type {PlayerGames} from '../saves/player-games.js';
import {playerName} from '../saves/profile.js';
import type {App, LaunchOptions} from './app.js';
import type {ScreenPresenter} from './presenter.js';
import {helpScreen} from './screens/help/screen.js';
import {enterGame, startGame} from './screens/play/enter.js';
import {resultOf} from './screens/play/post-game.js';
import {setupScreen} from './screens/setup/screen.js';

export {arenaScreen} from '../features/arena/screens/screen.js';
export {checkScreen} from '../features/check/screens/screen.js';
export {roomScreen} from '../features/classroom/screens/screen.js';
export {watchScreen} from '../features/classroom/screens/watch-screen.js';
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
		refresh() {},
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

/** Retries any failed saves, then returns what to print on exit: the results of the last game, checkoff and check. */
export function exitSummary(app: App): ExitSummary {
	const {games, checkoff, checked} = app;
	const unsaved = games.retrySaves();
	const result = games.current && resultOf(app, games.current);
	return {
		lines: [
			...(games.current ? [summaryOf(games.current.match.snapshot)] : []),
			...(result ? ['', result] : []),
			...(checkoff
				? [`Checkoff: ${summaryLines(checkoff.suite, checkoff.verdicts).join('. ')}`, REFERENCE_NOTICE]
				: []),
			...(checked ? [`${printable(checked.path)}: ${countsOf(checked) || 'not checked'}`] : []),
		],
		warnings: unsaved.map(
			({match, problem}) => `Not saved in ${games.folder}: ${problem?.message}. ${summaryOf(match.snapshot)}`,
		),
		hasFailed: checkoff?.verdicts.some(verdict => verdict.failure) || (checked !== undefined && !hasPassed(checked)),
	};
}
