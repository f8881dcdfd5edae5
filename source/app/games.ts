// The only file that names every game. commands/ hands what is here to the code that needs it.

import type {GameDefinition, Presenters} from '../engine/definition.js';
import type {Bots} from '../features/arena/bots.js';
import type {Assignment} from '../features/check/assignment.js';
import type {GameSuite, Suite} from '../features/demo/suite.js';
import {BATTLEBOATS} from '../games/battleboats/definition.js';
import {PAINTBALL} from '../games/paintball/definition.js';
import {PUZZLE} from '../games/puzzle/definition.js';
import type {PlainPresenter} from '../plain/presenter.js';
import type {ScreenPresenter} from '../ui/presenter.js';

/** A game, and how to load its presenter for each front end and, if it is course work, its checkoff and checks. */
export type Entry = {
	readonly definition: GameDefinition;
	plain(): Promise<{presenter: PlainPresenter}>;
	screen(): Promise<{presenter: ScreenPresenter}>;
	checkoff?(): Promise<{suite: GameSuite}>;
	bots?(): Promise<{bots: Bots}>;
	assignment?(): Promise<{assignment: Assignment}>;
};

/** Every game, in the order of help and the checkoff. */
export const GAMES: readonly Entry[] = [
	{
		definition: PAINTBALL,
		plain: () => import('../games/paintball/plain/presenter.js'),
		screen: () => import('../games/paintball/screen/presenter.js'),
		checkoff: () => import('../features/demo/paintball/suite.js'),
		assignment: () => import('../features/check/paintball/assignment.js'),
	},
	{
		definition: BATTLEBOATS,
		plain: () => import('../games/battleboats/plain/presenter.js'),
		screen: () => import('../games/battleboats/screen/presenter.js'),
		checkoff: () => import('../features/demo/battleboats/suite.js'),
		assignment: () => import('../features/check/battleboats/assignment.js'),
		bots: () => import('../features/arena/battleboats.js'),
	},
	{
		definition: PUZZLE,
		plain: () => import('../games/puzzle/plain/presenter.js'),
		screen: () => import('../games/puzzle/screen/presenter.js'),
	},
];

/** Every game, in alphabetical order. */
export const DEFINITIONS: readonly GameDefinition[] = GAMES.map(({definition}) => definition).sort((a, b) =>
	a.name < b.name ? -1 : 1,
);

/** The game that `blindshot host` plays: the first that can be played over a link. */
export const HOSTED: GameDefinition | undefined = DEFINITIONS.find(({remote}) => remote);

export async function loadPresenters<Presenter>(
	load: (entry: Entry) => Promise<{presenter: Presenter}>,
	games: readonly GameDefinition[] = DEFINITIONS,
): Promise<Presenters<Presenter>> {
	const loaded = new Map<GameDefinition, Presenter>();
	for (const entry of GAMES) {
		if (games.includes(entry.definition)) loaded.set(entry.definition, (await load(entry)).presenter);
	}
	return game => {
		const presenter = loaded.get(game);
		if (!presenter) throw new RangeError(`${game.name} has not been loaded.`);
		return presenter;
	};
}

/** Loads the checkoff of one game, or of every game that has one. */
export async function loadSuite(name?: string): Promise<Suite> {
	const entries = GAMES.filter(({definition, checkoff}) => checkoff && definition.name === (name ?? definition.name));
	const suites = (await Promise.all(entries.flatMap(entry => entry.checkoff?.() ?? []))).map(({suite}) => suite);
	return {
		games: entries.map(entry => entry.definition),
		scenarios: suites.flatMap(suite => suite.scenarios),
		checks: suites.flatMap(suite => suite.checks),
		awards: suites.flatMap(suite => suite.awards),
	};
}
