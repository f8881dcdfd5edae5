import {matchWord} from '../engine/answers.js';
import {Problem} from '../engine/problem.js';
import {GAME_NAMES, type GameName} from '../games/catalog.js';
import {dealBattleboats, dealPaintball, dealVersus, type Opening, type Setup} from '../games/deal.js';
import {bannerLines} from '../profile/identity.js';
import {FLEET} from './battleboats.js';
import type {Dialogue, Question, Talk} from './dialogue.js';
import {playOn} from './record.js';
import {placeFleet} from './versus.js';

const GAME: Question<GameName> = {
	prompt: 'Do you want to play Paintball or Battleboats? (P/B): ',
	parse: ([token]) => matchWord(token, GAME_NAMES) ?? new Problem('Wrong choice. Enter P or B.'),
	format: name => name.charAt(0).toUpperCase(),
};

/** Asks whatever the command line left open, then plays the game to its end. */
export function* playNewGame(dialogue: Dialogue, given: Setup | undefined, {seed, debug, banner}: Opening): Talk {
	const setup: Setup = given ?? {game: yield* dialogue.ask(GAME)};
	if (setup.game === 'paintball') {
		if (banner) dialogue.say(...bannerLines(banner), '');
		if (!setup.opponent || !setup.partner) dialogue.say(`Seed: ${seed}`);
		return yield* playOn(dialogue, dealPaintball(setup, seed), debug);
	}
	if (!setup.boats || setup.versus) dialogue.say(`Seed: ${seed}`);
	const fleet = setup.fleet ?? (setup.boats ? undefined : yield* dialogue.ask(FLEET));
	const solo = dealBattleboats({...setup, fleet}, seed);
	const record = setup.versus
		? dealVersus(solo, setup.versus, yield* placeFleet(dialogue, solo.options.fleet, seed))
		: solo;
	yield* playOn(dialogue, record, debug);
}
