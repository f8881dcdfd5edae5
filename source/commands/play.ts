import {type Choices, Refusal} from '../engine/options.js';
import {definitionOf, GAME_NAMES} from '../games/list.js';
import {loadPresenters} from '../games/presenters.js';
import {playNewGame} from '../plain/new-game.js';
import {refusal} from './failure.js';
import type {CommandLine} from './flags.js';
import {isPlain, runFullScreen, runPlain} from './front-end.js';
import {identityFrom, readProfile} from './identity.js';
import {freshSeed, seedFrom} from './seed.js';

function checkChoices(game: string, choices: Choices, seed: string): void {
	const deal = definitionOf(game).setUp(choices, seed);
	if (deal instanceof Refusal) throw refusal(deal);
}

/** A game by its name, and with no game the menu. */
export async function run({game, choices, flags}: CommandLine): Promise<number> {
	const seed = seedFrom(flags) ?? freshSeed();
	const {debug, daily: isDaily} = flags;
	if (game) checkChoices(game, choices, seed);
	if (!isPlain(flags)) {
		return runFullScreen(flags, await readProfile(), (ui, app) =>
			game ? ui.startGame(app, {game, choices, seed, debug, isDaily}, app.menu) : app.menu(),
		);
	}
	const games = game ? [game] : GAME_NAMES;
	const hasBanner = flags.banner && games.some(name => definitionOf(name).hasBanner);
	const banner = hasBanner ? identityFrom(flags, await readProfile()) : undefined;
	const presenters = await loadPresenters(games, entry => entry.plain());
	return runPlain(flags, (dialogue, start) =>
		playNewGame(dialogue, presenters, {game, choices, seed, debug, banner, start}),
	);
}
