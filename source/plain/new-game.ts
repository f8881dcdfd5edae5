import type {GameDefinition, Presenters} from '../engine/definition.js';
import type {Choices} from '../engine/options.js';
import {Problem} from '../engine/problem.js';
import {type GameRecord, newRecord} from '../engine/record.js';
import {bannerLines, type Identity} from '../saves/profile.js';
import type {Conversation, Dialogue, Question} from './dialogue.js';
import type {PlainPresenter} from './presenter.js';

/** A new game as the command line gave it. Its choices have been checked. */
type NewGameRequest = {
	readonly game: GameDefinition;
	readonly choices: Choices;
	readonly seed: string;
	/** Whose banner to show, in a game that has one. */
	readonly banner?: Identity;
};

/** Plain mode's menu. A game is chosen by its key or by its name. */
export function gameQuestion(all: readonly GameDefinition[]): Question<GameDefinition> {
	const games = all.filter(game => game.handout);
	const keys = games.map(game => game.handout?.menuKey);
	return {
		prompt: `Do you want to play ${games.map(game => game.title).join(' or ')}? (${keys.join('/')}): `,
		parse: ([token]) =>
			games.find(({name, handout}) => token === name || token === handout?.menuKey.toLowerCase()) ??
			new Problem(`Wrong choice. Enter ${keys.join(' or ')}.`),
		format: game => game.handout?.menuKey ?? '',
	};
}

/** Prints the banner and the seed, asks for any choices that are missing, and deals the game. */
export function* openNewGame(
	dialogue: Dialogue,
	presenters: Presenters<PlainPresenter>,
	{game, choices, seed, banner}: NewGameRequest,
): Conversation<GameRecord> {
	const presenter = presenters(game);
	if (banner && game.handout?.hasBanner) dialogue.say(...bannerLines(banner), '');
	if (presenter.showsSeed(choices)) dialogue.say(`Seed: ${seed}`);
	return newRecord(game, presenter.complete ? yield* presenter.complete(dialogue, choices) : choices, seed);
}
