import {Problem} from '../../../engine/problem.js';
import {parseSeed} from '../../../engine/seed.js';
import {definitionOf} from '../../../games/list.js';
import {type Choices, DEBUG_QUESTION, Refusal} from '../../../games/options.js';
import type {App} from '../../app.js';
import type {Screen} from '../../screen.js';
import type {Form, FormRow} from '../form/form.js';
import {formScreen} from '../form/screen.js';
import {optionRows, readChoices} from './rows.js';

function sharedRows({launch, games}: App): FormRow[] {
	return [
		{
			name: 'seed',
			label: 'Seed',
			hint: 'The same seed gives the same layout. Leave it empty for a new one.',
			initial: games.current ? '' : (launch.seed ?? ''),
			placeholder: 'random',
		},
		{
			name: 'debug',
			label: DEBUG_QUESTION,
			hint: 'Debug mode shows what is hidden. In a game, d turns it on and off.',
			initial: launch.debug ? 'Yes' : 'No',
			answers: ['No', 'Yes'],
		},
	];
}

/** The questions before a new game, with these choices filled in. */
export function setupForm(app: App, game: string, given: Choices, back: () => Screen): Form {
	const definition = definitionOf(game);
	const rows = optionRows(definition, given);
	const mode = definition.modes.findLast(
		({choices, isDaily}) =>
			!isDaily &&
			Object.keys(choices).every(
				name => given[name] === choices[name] || (given[name] && rows.some(row => row.name === name)),
			),
	);
	return {
		title: `New game: ${mode?.label ?? definition.title}`,
		action: 'start',
		rows: [...rows, ...sharedRows(app)],
		back,
		submit(answerTo) {
			const choices = readChoices(rows, given, answerTo);
			const seed = parseSeed(answerTo('seed').trim() || app.launch.drawSeed());
			if (seed instanceof Problem) return new Refusal(seed.message, 'seed');
			const deal = definition.setUp(choices, seed);
			if (deal instanceof Refusal) return deal;
			return app.start({game, choices, seed, debug: answerTo('debug') === 'Yes'}, back);
		},
	};
}

/** The set-up form, on screen. */
export function setupScreen(app: App, game: string, given: Choices, back: () => Screen): Screen {
	return formScreen(app, setupForm(app, game, given, back));
}
