import type {GameDefinition, Presenters} from '../engine/definition.js';
import {BATTLEBOATS} from '../games/battleboats/definition.js';
import {PAINTBALL} from '../games/paintball/definition.js';
import {PUZZLE} from '../games/puzzle/definition.js';
import type {PlainPresenter} from '../plain/presenter.js';
import type {ScreenPresenter} from '../ui/presenter.js';

/** A game, and how to load its presenter for each front end and, if it takes bots, the code that tries them. */
export type Entry = {
	readonly definition: GameDefinition;
	plain(): Promise<{presenter: PlainPresenter}>;
	screen(): Promise<{presenter: ScreenPresenter}>;
	bots?(): Promise<typeof import('../games/battleboats/bots/prepare.js')>;
};

/** Every game, in the order of help. */
export const GAMES: readonly Entry[] = [
	{
		definition: PAINTBALL,
		plain: () => import('../games/paintball/plain/presenter.js'),
		screen: () => import('../games/paintball/screen/presenter.js'),
	},
	{
		definition: BATTLEBOATS,
		plain: () => import('../games/battleboats/plain/presenter.js'),
		screen: () => import('../games/battleboats/screen/presenter.js'),
		bots: () => import('../games/battleboats/bots/prepare.js'),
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
