import {describeError} from '../../../checkoff/runner.js';
import {SCENARIO_SEED, type Scenario, type Step, startsAtForm} from '../../../checkoff/scenario.js';
import type {Match} from '../../../engine/match.js';
import {unsavedGame} from '../../../play/unsaved-game.js';
import type {App} from '../../app.js';
import {type Input, QUIT, type Screen} from '../../screen.js';
import {formScreen} from '../form/screen.js';
import {type AimState, pressAim, startAim} from '../play/aim.js';
import type {NewGameRequest} from '../play/enter.js';
import {setupForm} from '../setup/screen.js';

/** A scenario's own copy of its game, and how that stands on screen. */
export type Trial = {readonly game: Match; readonly aim: AimState};

/** What is on stage after some steps: the set-up form, a game, or the error that a step ran into. */
export type Performance = {readonly form?: Screen; readonly trial?: Trial; readonly error?: string};

const typed = (answer: string): Input[] => [...answer].map(text => ({name: 'text', text}));

/** A letter is one key. A location is typed into the field, and ends with Enter. */
function answer({game, aim}: Trial, {answers}: Step): Trial {
	const keys = answers.flatMap((text): Input[] => (text.length > 1 ? [...typed(text), {name: 'enter'}] : typed(text)));
	return {game, aim: keys.reduce((last, key) => pressAim(game, last, key) ?? last, aim)};
}

function open(app: App, {game: name, choices, seed, debug}: NewGameRequest): Trial {
	const game = unsavedGame(name, choices, seed);
	game.setDebug(debug);
	return {game, aim: startAim(app.presenters(name), game.snapshot)};
}

/** Answers the real set-up form. The game that it orders is never saved. */
function fillIn(app: App, {game, choices}: Scenario, steps: readonly Step[]): Performance {
	let trial: Trial | undefined;
	const standIn: App = {
		...app,
		launch: {...app.launch, debug: false, seed: SCENARIO_SEED, drawSeed: () => SCENARIO_SEED},
		start(order) {
			trial = open(app, order);
			return form;
		},
	};
	const questions = setupForm(standIn, game, choices, () => form);
	let form = formScreen(standIn, questions);
	let answered: string | undefined;
	for (const {row, answers} of steps) {
		const focus: Input = {name: 'pick', index: questions.rows.findIndex(({name}) => name === row)};
		// A refused answer stays in its field.
		const erase = [...(answered ?? '')].map((): Input => ({name: 'backspace'}));
		const keys = answers.flatMap((text): Input[] => (text === 'Enter' ? [{name: 'enter'}] : typed(text)));
		for (const key of [focus, ...erase, ...keys]) {
			const next = form.update(key);
			if (next && next !== QUIT) form = next;
		}
		answered = answers.at(-1) === 'Enter' ? answers.at(-2) : undefined;
	}
	return trial ? {trial} : {form};
}

/** Presses the keys of a scenario's first steps, in the real form and the real game. */
export function perform(app: App, scenario: Scenario, count: number): Performance {
	const {game, choices, isBlind} = scenario;
	const steps = scenario.steps.slice(0, count);
	try {
		const start: Performance = startsAtForm(scenario)
			? fillIn(
					app,
					scenario,
					steps.filter(step => step.row),
				)
			: {trial: open(app, {game, choices, seed: SCENARIO_SEED, debug: !isBlind})};
		return start.trial ? {trial: steps.filter(step => !step.row).reduce(answer, start.trial)} : start;
	} catch (error) {
		return {error: describeError(error)};
	}
}

/** A game to try moves in: the latest so far that is not over, or else the first that the scenario reaches. */
export function trialOf(app: App, scenario: Scenario, played: number): Trial | undefined {
	const trials = [0, ...scenario.steps.map((_, index) => index + 1)].map(count => perform(app, scenario, count).trial);
	const isOpen = (trial?: Trial): boolean => trial !== undefined && !trial.game.isOver;
	return trials.slice(0, played + 1).findLast(isOpen) ?? trials.find(isOpen);
}
