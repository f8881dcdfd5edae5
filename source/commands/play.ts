import {GAME_NAMES} from '../games/catalog.js';
import {playNewGame} from '../plain/new-game.js';
import type {CommandLine} from './flags.js';
import {isPlain, runFullScreen, runPlain} from './front-end.js';
import {identityFrom, readProfile} from './identity.js';
import {freshSeed, seedFrom, setupFrom} from './setup.js';

/** `blindshot paintball`, `blindshot battleboats`, and with no game the menu. */
export async function run({command, flags}: CommandLine): Promise<number> {
	const game = GAME_NAMES.find(name => name === command);
	const setup = game && setupFrom(game, flags);
	const seed = seedFrom(flags) ?? freshSeed();
	const {debug} = flags;
	if (isPlain(flags)) {
		const banner = flags.banner && game !== 'battleboats' ? identityFrom(flags, await readProfile()) : undefined;
		return runPlain(flags, dialogue => playNewGame(dialogue, setup, {seed, debug, banner}));
	}
	return runFullScreen(flags, await readProfile(), (ui, app) => {
		if (!setup) return app.menu();
		return flags.daily ? ui.dailyScreen(app, setup, debug) : ui.dealScreen(app, setup, {seed, debug}, app.menu);
	});
}
