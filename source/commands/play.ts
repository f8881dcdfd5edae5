import type {GameName} from '../games/catalog.js';
import {deal} from '../games/deal.js';
import {playNewGame} from '../plain/new-game.js';
import type {Flags} from './flags.js';
import {isPlain, runFullScreen, runPlain} from './front-end.js';
import {identityFrom} from './identity.js';
import {freshSeed, seedFrom, setupFrom} from './setup.js';

/** `blindshot paintball`, `blindshot battleboats`, and with no game the menu. */
export function play(game: GameName | undefined, flags: Flags): Promise<number> {
	const setup = game && setupFrom(game, flags);
	const seed = seedFrom(flags) ?? freshSeed();
	const {debug} = flags;
	if (isPlain(flags)) {
		const identity = identityFrom(flags);
		return runPlain(dialogue =>
			playNewGame(dialogue, setup, {seed, debug, banner: flags.banner ? identity : undefined}),
		);
	}
	return runFullScreen(flags, (ui, app) =>
		setup ? ui.playScreen(app, ui.startPlay(deal(setup, seed), debug)) : app.menu(),
	);
}
