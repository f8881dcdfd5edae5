import type {Placement} from '../../games/battleboats/placement.js';
import {type GameRecord, modeOf, type Position} from '../../games/catalog.js';
import {deal, dealBattleboats, dealVersus, type Opening, type Setup} from '../../games/deal.js';
import type {Stored} from '../../storage/shelf.js';
import type {App} from '../app.js';
import {startPlay} from '../play/play.js';
import type {Screen} from '../screen.js';
import {Sitting} from '../sitting.js';
import {placementScreen} from './placement.js';
import {playScreen} from './play.js';

/** Starts a game from its record. */
export function newGameScreen(app: App, record: GameRecord, debug: boolean): Screen {
	return playScreen(app, new Sitting(app.settings, startPlay(record, debug)));
}

/** Deals a game, and opens it at its board or, against the computer, at fleet placement. */
export function dealScreen(app: App, setup: Setup, {seed, debug}: Opening, back: () => Screen): Screen {
	if (setup.game === 'paintball' || !setup.versus) return newGameScreen(app, deal(setup, seed), debug);
	const {versus: level} = setup;
	const solo = dealBattleboats(setup, seed);
	const start = (own: readonly Placement[]): Screen => newGameScreen(app, dealVersus(solo, level, own), debug);
	return placementScreen({fleet: solo.options.fleet, seed, start, back});
}

/** Returns to a stored game. The one last on screen keeps its cursor, and any moves that could not be saved. */
export function resumeScreen(app: App, stored: Stored, debug = false): Screen {
	if (app.current?.saver.path === stored.path) return playScreen(app, app.current);
	return playScreen(app, new Sitting(app.settings, startPlay(stored.position.record, debug), stored));
}

/** The game to resume: the one last on screen, unless another terminal has taken it further; or else the latest stored. */
export function latestGame(app: App, games: readonly Stored[]): {position: Position; open(): Screen} | undefined {
	const {current} = app;
	if (current && !current.play.position.isOver) {
		const {path, problem} = current.saver;
		const isLatest = problem || path === undefined || games.some(game => game.path === path);
		if (isLatest) return {position: current.play.position, open: () => playScreen(app, current)};
	}
	const [latest] = games;
	return latest && {position: latest.position, open: () => resumeScreen(app, latest)};
}

/** Today's board, carried on from where it was left if it has been begun: a second start would be unranked. */
export function dailyScreen(app: App, setup: Setup, debug = false): Screen {
	const seed = app.settings.dailySeed();
	const boardOf = (record: GameRecord, mode = modeOf(record)): string =>
		JSON.stringify([mode, record.seed, record.layout]);
	const wanted = boardOf(deal(setup, seed), setup.game === 'battleboats' ? setup.versus : undefined);
	const begun = app.settings.shelf.unfinished().find(({position}) => boardOf(position.record) === wanted);
	return begun ? resumeScreen(app, begun, debug) : dealScreen(app, setup, {seed, debug}, app.menu);
}
