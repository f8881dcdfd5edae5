// The only file that names every game. It may point at the front ends, since it loads nothing of them until asked.
import type {Suite} from '../checkoff/suite.js';
import type {GameDefinition} from '../engine/definition.js';
import type {PlainPresenter} from '../plain/presenter.js';
import type {ScreenPresenter} from '../ui/presenter.js';
import {BATTLEBOATS} from './battleboats/definition.js';
import {PAINTBALL} from './paintball/definition.js';

/** A game, and how to load its presenter for each front end and, if it is course work, its checkoff. */
export type Entry = {
	readonly definition: GameDefinition;
	plain(): Promise<{presenter: PlainPresenter}>;
	screen(): Promise<{presenter: ScreenPresenter}>;
	checkoff?(): Promise<{suite: Suite}>;
};

/** Every game, in the order of help and the checkoff. */
export const GAMES: readonly Entry[] = [
	{
		definition: PAINTBALL,
		plain: () => import('./paintball/plain/presenter.js'),
		screen: () => import('./paintball/screen/presenter.js'),
		checkoff: () => import('./paintball/checkoff/suite.js'),
	},
	{
		definition: BATTLEBOATS,
		plain: () => import('./battleboats/plain/presenter.js'),
		screen: () => import('./battleboats/screen/presenter.js'),
		checkoff: () => import('./battleboats/checkoff/suite.js'),
	},
];

/** Every game's name. */
export const GAME_NAMES: readonly string[] = GAMES.map(({definition}) => definition.name);

/** Every game, in alphabetical order. */
export const DEFINITIONS: readonly GameDefinition[] = GAMES.map(({definition}) => definition).sort((a, b) =>
	a.name < b.name ? -1 : 1,
);

/** The entry for one of `GAME_NAMES`. */
export function entryFor(name: string): Entry {
	const entry = GAMES.find(({definition}) => definition.name === name);
	if (!entry) throw new RangeError(`There is no game called ${name}.`);
	return entry;
}

/** The definition of one of `GAME_NAMES`. */
export function definitionOf(name: string): GameDefinition {
	return entryFor(name).definition;
}

/** The game that `blindshot host` plays: the first that can be played over a link. */
export const HOSTED: GameDefinition | undefined = DEFINITIONS.find(({remote}) => remote);
