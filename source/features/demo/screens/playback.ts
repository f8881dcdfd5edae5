import {gameNamed} from '../../../engine/definition.js';
import {Match} from '../../../engine/match.js';
import {newRecord} from '../../../engine/record.js';
import type {App, NewGameRequest} from '../../../ui/app.js';
import {type Input, QUIT, type Screen} from '../../../ui/screen.js';
import {formScreen} from '../../../ui/screens/form/screen.js';
import {type AimState, pressAim, startAim} from '../../../ui/screens/play/aim.js';
import {setupForm} from '../../../ui/screens/setup/screen.js';
import {describeError} from '../runner.js';
import {SCENARIO_SEED, type Scenario, type Step, startsAtForm} from '../scenario.js';

/** A scenario's unsaved game and its screen state. */
export type DemoGame = {readonly game: Match; readonly aim: AimState};

/** The result of playing some steps: the set-up form, a game, or the error that a step threw. */
export type Playback = {readonly form?: Screen; readonly demoGame?: DemoGame; readonly error?: string};

const typed = (answer: string): Input[] => [...answer].map(text => ({name: 'text', text}));

/** A letter is one key. A location is typed into the field, and ends with Enter. */
function answer({game, aim}: DemoGame, {answers}: Step): DemoGame {
	const keys = answers.flatMap((text): Input[] => (text.length > 1 ? [...typed(text), {name: 'enter'}] : typed(text)));
	const press = (last: AimState, key: Input): AimState => pressAim(game, last, key) ?? last;
	return {game, aim: keys.reduce(press, aim)};
}

function open(app: App, {game: definition, choices, seed, debug}: NewGameRequest): DemoGame {
	const game = new Match(newRecord(definition, choices, seed));
	game.setDebug(debug);
	return {game, aim: startAim(app.presenters(definition), game.snapshot)};
}

/** Types the answers into the real set-up form. The game that it starts is not saved. */
function fillIn(app: App, {game, choices}: Scenario, steps: readonly Step[]): Playback {
	let demoGame: DemoGame | undefined;
	const stubApp: App = {
		...app,
		launch: {...app.launch, debug: false, seed: SCENARIO_SEED, drawSeed: () => SCENARIO_SEED},
		start(request) {
			demoGame = open(app, request);
			return form;
		},
	};
	const questions = setupForm(stubApp, gameNamed(app.definitions, game), choices, () => form);
	let form = formScreen(stubApp, questions);
	let answered: string | undefined;
	for (const {row, answers} of steps) {
		const focus: Input = {name: 'pick', index: questions.rows.findIndex(({name}) => name === row)};
		// A rejected answer stays in its field, so erase it first.
		const erase = [...(answered ?? '')].map((): Input => ({name: 'backspace'}));
		const keys = answers.flatMap((text): Input[] => (text === 'Enter' ? [{name: 'enter'}] : typed(text)));
		for (const key of [focus, ...erase, ...keys]) {
			const next = form.update(key);
			if (next && next !== QUIT) form = next;
		}
		answered = answers.at(-1) === 'Enter' ? answers.at(-2) : undefined;
	}
	return demoGame ? {demoGame} : {form};
}

/** Presses the keys of a scenario's first steps, in the real form and the real game. */
export function playSteps(app: App, scenario: Scenario, count: number): Playback {
	const {game, choices, isDebugOff} = scenario;
	const steps = scenario.steps.slice(0, count);
	try {
		const formSteps = steps.filter(step => step.row);
		const start: Playback = startsAtForm(scenario)
			? fillIn(app, scenario, formSteps)
			: {
					demoGame: open(app, {
						game: gameNamed(app.definitions, game),
						choices,
						seed: SCENARIO_SEED,
						debug: !isDebugOff,
					}),
				};
		return start.demoGame ? {demoGame: steps.filter(step => !step.row).reduce(answer, start.demoGame)} : start;
	} catch (error) {
		return {error: describeError(error)};
	}
}

/** An unfinished game for the user to try moves in: the latest one so far, or else the scenario's first. */
export function practiceGameOf(app: App, scenario: Scenario, played: number): DemoGame | undefined {
	const demoGames = [0, ...scenario.steps.map((_, index) => index + 1)].map(
		count => playSteps(app, scenario, count).demoGame,
	);
	const isUnfinished = (demoGame?: DemoGame): boolean => demoGame !== undefined && !demoGame.game.isOver;
	return demoGames.slice(0, played + 1).findLast(isUnfinished) ?? demoGames.find(isUnfinished);
}
