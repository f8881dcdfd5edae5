import type {GameDefinition} from '../../../engine/definition.js';
import type {Choices} from '../../../engine/options.js';
import {KEYBOARD} from '../../../engine/player.js';
import {Problem} from '../../../engine/problem.js';
import {parseSeed} from '../../../engine/seed.js';
import type {App} from '../../app.js';
import type {Screen} from '../../screen.js';
import type {Form, FormRow} from '../form/form.js';
import {formScreen} from '../form/screen.js';
import {questionsFor} from './rows.js';

function sharedRows({launch, games}: App): FormRow[] {
	return [
		{
			name: 'seed',
			label: 'Seed',
			hint: 'The same seed gives the same layout. Leave it empty for a new one.',
			initial: games.current ? '' : (launch.seed ?? ''),
			placeholder: 'random',
		},
	];
}

/** Friends at one keyboard place their own fleets and share a screen, so a seed is of no use. */
function isSharedKeyboard(game: GameDefinition, given: Choices): boolean {
	const deal = game.rules.deal(given, 'any');
	return !(deal instanceof Problem) && deal.players?.[1] === KEYBOARD;
}

/** The questions before a new game, with these choices filled in. */
export function setupForm(app: App, game: GameDefinition, given: Choices, back: () => Screen): Form {
	const {basics, houseRules, adjust, read} = questionsFor(game, given);
	return {
		title: `New game: ${game.title}`,
		action: 'start',
		rows: [...basics, ...(isSharedKeyboard(game, given) ? [] : sharedRows(app)), ...houseRules],
		adjust,
		back,
		submit(answerTo) {
			const choices = read(answerTo);
			const seed = parseSeed(answerTo('seed').trim() || app.launch.drawSeed());
			if (seed instanceof Problem) return new Problem(seed.message, 'seed');
			const deal = game.rules.deal(choices, seed);
			if (deal instanceof Problem) return deal;
			return app.start({game, choices, seed, debug: app.launch.debug}, back);
		},
	};
}

export function setupScreen(app: App, game: GameDefinition, given: Choices, back: () => Screen): Screen {
	return formScreen(app, setupForm(app, game, given, back));
}
