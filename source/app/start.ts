import type {GameDefinition, Presenters} from '../engine/definition.js';
import {summaryOf} from '../engine/snapshot.js';
import type {GameManager} from '../saves/game-manager.js';
import {playerName} from '../saves/profile.js';
import type {App, LaunchOptions} from '../ui/app.js';
import type {ScreenPresenter} from '../ui/presenter.js';
import {helpScreen} from '../ui/screens/help/screen.js';
import {listSections} from '../ui/screens/help/topics.js';
import {enterGame, startGame} from '../ui/screens/play/enter.js';
import {resultOf} from '../ui/screens/play/post-game.js';
import {setupScreen} from '../ui/screens/setup/screen.js';
import {openMenu} from './menu/screen.js';

export {runScreens} from '../ui/run.js';
export {lobbyScreen} from '../ui/screens/lobby/screen.js';
export {enterGame, startGame} from '../ui/screens/play/enter.js';
export {replayScreen} from '../ui/screens/replay/screen.js';
export {scoresScreen} from '../ui/screens/scores/screen.js';

export type GameParts = {
	readonly definitions: readonly GameDefinition[];
	readonly presenters: Presenters<ScreenPresenter>;
};

export function createApp(games: GameManager, {definitions, presenters}: GameParts, launch: LaunchOptions): App {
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
		onExit: new Map(),
		copy() {},
		refresh() {},
		identity: () => launch.identityFrom(app.profile),
		menu: () => openMenu(app),
		help: (back, topic) => helpScreen(listSections(app, topic), back),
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
};

/** Retries any failed saves, then returns what to print on exit: the last game's result. */
export function exitSummary(app: App): ExitSummary {
	const {games} = app;
	const unsaved = games.retrySaves();
	const result = games.current && resultOf(app, games.current);
	return {
		lines: [
			...(games.current ? [summaryOf(games.current.match.snapshot), ...games.current.resumeLines] : []),
			...(result ? ['', result] : []),
		],
		warnings: unsaved.map(
			({match, problem}) => `Not saved in ${games.folder}: ${problem?.message}. ${summaryOf(match.snapshot)}`,
		),
	};
}
