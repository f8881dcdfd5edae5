import {gameNamed} from '../../../engine/definition.js';
import {GameManager} from '../../../saves/game-manager.js';
import {SaveFolder} from '../../../saves/save-folder.js';
import type {App} from '../../../ui/app.js';
import {type Input, QUIT, type Screen} from '../../../ui/screen.js';
import {enterGame, startGame} from '../../../ui/screens/play/enter.js';
import {setupForm, setupScreen} from '../../../ui/screens/setup/screen.js';
import {SCENARIO_SEED, type Scenario, type ScenarioStep, startsAtForm} from '../scenario.js';

/** A folder that holds no games, and accepts each save without writing it. */
class EmptyFolder extends SaveFolder {
	override add(): string {
		return '';
	}
}

/** The app, cut off from the player's games. Its way to the menu leads `back`. */
function isolate(real: App, back: () => Screen): App {
	const app: App = {
		...real,
		launch: {...real.launch, debug: false, showBanner: true, seed: SCENARIO_SEED, drawSeed: () => SCENARIO_SEED},
		games: new GameManager(new EmptyFolder(undefined, real.definitions)),
		settings: {...real.settings, warnOfAids: false},
		get profile() {
			return real.profile;
		},
		set profile(profile) {
			real.profile = profile;
		},
		menu: back,
		enter: open => enterGame(app, open),
		start: (request, cancel) => startGame(app, request, cancel),
		setup: (game, choices, cancel) => setupScreen(app, game, choices, cancel),
	};
	return app;
}

const ENTER: Input = {name: 'enter'};

/** Enough Backspaces to erase the form's default fleet. */
const ERASE: readonly Input[] = Array.from({length: 20}, () => ({name: 'backspace'}));

/** A letter is one key, and a location ends with Enter. An answer in the form replaces what its row holds. */
function listKeys({answers, row}: ScenarioStep, rows: readonly string[]): Input[] {
	const keys = answers.flatMap(answer => [
		...[...answer].map((text): Input => ({name: 'text', text})),
		...(row || answer.length > 1 ? [ENTER] : []),
	]);
	return row ? [{name: 'pick', index: rows.indexOf(row)}, ...ERASE, ...keys] : keys;
}

/** The real set-up form or game screen, after the keys of a scenario's first `count` steps. */
export function playSteps(real: App, scenario: Scenario, count: number, back: () => Screen): Screen {
	const app = isolate(real, back);
	const {choices, isDebugOff, steps} = scenario;
	const game = gameNamed(app.definitions, scenario.game);
	const rows = setupForm(app, game, choices, back).rows.map(row => row.name);
	let screen = startsAtForm(scenario)
		? app.setup(game, choices, back)
		: app.start({game, choices, seed: SCENARIO_SEED, debug: !isDebugOff}, back);
	for (const key of steps.slice(0, count).flatMap(step => listKeys(step, rows))) {
		const next = screen.update(key);
		if (next && next !== QUIT) screen = next;
	}
	return screen;
}
