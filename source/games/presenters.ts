import {type Entry, entryFor} from './list.js';

/** Gives each loaded game's presenter, by the game's name. */
export type Presenters<Presenter> = (game: string) => Presenter;

/** Loads these games' presenters for one front end. */
export async function loadPresenters<Presenter>(
	games: readonly string[],
	load: (entry: Entry) => Promise<{presenter: Presenter}>,
): Promise<Presenters<Presenter>> {
	const loaded = new Map<string, Presenter>();
	for (const game of games) loaded.set(game, (await load(entryFor(game))).presenter);
	return game => {
		const presenter = loaded.get(game);
		if (!presenter) throw new RangeError(`${game} has not been loaded.`);
		return presenter;
	};
}
