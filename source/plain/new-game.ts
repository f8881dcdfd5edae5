import {matchWord} from '../engine/answers.js';
import type {Match} from '../engine/match.js';
import {type Choices, Refusal} from '../engine/options.js';
import {newRecord} from '../engine/position.js';
import {Problem} from '../engine/problem.js';
import type {GameRecord} from '../engine/record.js';
import {definitionOf, GAME_NAMES} from '../games/list.js';
import type {Presenters} from '../games/presenters.js';
import {bannerLines, type Identity} from '../profile/identity.js';
import type {Conversation, Dialogue, Question} from './dialogue.js';
import type {PlainPresenter} from './presenter.js';

/** A new game as the command line gave it. Its choices have been checked. */
export type Opening = {
	/** Left out, it is asked for. */
	readonly game?: string;
	readonly choices: Choices;
	readonly seed: string;
	/** Whether to show what is hidden from the start. */
	readonly debug: boolean;
	/** Whose banner to show, in a game that has one. */
	readonly banner?: Identity;
	/** Brings the dealt game to life. */
	start(record: GameRecord): Match;
};

const initialOf = (name: string): string => name.charAt(0).toUpperCase();

function gameQuestion(): Question<string> {
	const titles = GAME_NAMES.map(name => definitionOf(name).title);
	const initials = GAME_NAMES.map(initialOf);
	return {
		prompt: `Do you want to play ${titles.join(' or ')}? (${initials.join('/')}): `,
		parse: ([token]) => matchWord(token, GAME_NAMES) ?? new Problem(`Wrong choice. Enter ${initials.join(' or ')}.`),
		format: initialOf,
	};
}

/** Asks whatever the command line left open, then plays the game to its end. */
export function* playNewGame(
	dialogue: Dialogue,
	presenters: Presenters<PlainPresenter>,
	opening: Opening,
): Conversation {
	const {seed, banner} = opening;
	const game = opening.game ?? (yield* dialogue.ask(gameQuestion()));
	const presenter = presenters(game);
	if (banner && definitionOf(game).hasBanner) dialogue.say(...bannerLines(banner), '');
	if (presenter.showsSeed(opening.choices)) dialogue.say(`Seed: ${seed}`);
	const choices = presenter.complete ? yield* presenter.complete(dialogue, opening.choices) : opening.choices;
	const record = newRecord(game, choices, seed);
	if (record instanceof Refusal) throw new RangeError(record.message);
	yield* presenter.play(dialogue, opening.start(record), opening.debug);
}
