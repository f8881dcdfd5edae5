import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import type {KeyHint} from '../../../ui/components/keys.js';
import {Page} from '../../../ui/components/page.js';
import {commandOf, moveInList, type Next, QUIT, type Screen} from '../../../ui/screen.js';
import {profileScreen} from '../../../ui/screens/profile/screen.js';
import {listOutcomes, REFERENCE_NOTICE, summarize} from '../findings.js';
import {judgeStep, type Scenario} from '../scenario.js';
import {isScenario, type Suite, selectSuite} from '../suite.js';
import {Captioned, describeStep} from './captioned.js';
import {ChecklistPage} from './checklist-page.js';
import {backward, currentScenario, type Demo, forward, jump, listScenarios, record} from './demo.js';
import {observe} from './observe.js';
import {playSteps} from './playback.js';

/** How long autoplay pauses on a scenario's opening and on each step, in milliseconds. */
const PACE = {opening: 1500, step: 2200};

const KEYS: readonly KeyHint[] = [
	['enter', 'next'],
	['bksp', 'back', 3],
	['a', 'play all', 1],
	['c', 'checklist', 2],
	['tab', 'try a move', 4],
	['esc', 'menu', 5],
	['q', 'quit'],
];

const AUTO_KEYS: readonly KeyHint[] = [['space', 'pause'], ...KEYS.slice(-1)];

/** Stands in for a game that has been left, or whose step threw an error. */
const NO_GAME: Screen = {element: <Page title="" keys={[]} columns={0} />, update: () => undefined};

/** The demo's state when it was last on screen. */
export const latestDemo = new WeakMap<App, Demo>();

/** Stores the state for the report, for a return from the menu, and for the summary printed on exit. */
function keep(app: App, demo: Demo): Demo {
	latestDemo.set(app, demo);
	app.onExit.set('demo', () => {
		const outcomes = listOutcomes(demo, app.identity());
		const lines = [`Checkoff: ${summarize(outcomes).join('. ')}`, REFERENCE_NOTICE];
		return {lines, hasFailed: outcomes.some(outcome => outcome.failure)};
	});
	return demo;
}

/** The summary opens with nothing selected, so that holding Enter stops there. */
function checklistScreen(app: App, demo: Demo, selected?: number): Screen {
	const here = (): Screen => checklistScreen(app, demo, selected);
	const back = currentScenario(demo) ? (): Screen => goTo(app, demo) : app.menu;
	const show = (index: number): Screen => {
		const item = demo.suite[index];
		if (item && isScenario(item)) return goTo(app, jump(demo, listScenarios(demo).indexOf(item)));
		return checklistScreen(app, keep(app, jump(demo, Number.POSITIVE_INFINITY)), index);
	};
	return {
		element: <ChecklistPage demo={demo} identity={app.identity()} selected={selected} />,
		update(key) {
			const command = commandOf(key);
			if (key.name === 'pick') return show(key.index);
			const moved = moveInList(command, selected ?? (command === 'up' ? 0 : -1), demo.suite.length);
			if (moved !== undefined) return checklistScreen(app, demo, moved);
			if (command === 'enter' && selected !== undefined) return show(selected);
			if (command === 'backspace' || command === 'left') return goTo(app, backward(demo));
			if (command === 'i') return profileScreen(app, here);
			return command === 'c' && currentScenario(demo) ? back() : pressCommon(app, key, here, back);
		},
	};
}

/** Hands every key but Tab to the real screen. Its moves do not affect the checkoff's result. */
function practiceScreen(demo: Demo, scenario: Scenario, game: Screen, back: () => Screen): Screen {
	return {
		element: (
			<Captioned {...{demo, scenario}} text="Try any move. Tab goes back to the demo.">
				{game.element}
			</Captioned>
		),
		tickIn: game.tickIn,
		update(event) {
			const next = event.name === 'tab' ? NO_GAME : game.update(event);
			if (next === NO_GAME) return back();
			return next === undefined || next === QUIT ? next : practiceScreen(demo, scenario, next, back);
		},
	};
}

function stepScreen(app: App, demo: Demo, scenario: Scenario, game: Screen): Screen {
	const go = (next: Demo): Screen => goTo(app, next);
	const here = (): Screen => go({...demo, isAuto: false});
	const actions: Record<string, () => Next> = {
		enter: () => go(forward(demo)),
		'wheel-down': () => go(forward(demo)),
		backspace: () => go(backward(demo)),
		'wheel-up': () => go(backward(demo)),
		left: () => go(jump(demo, demo.index - 1)),
		right: () => go(jump(demo, demo.index + 1)),
		a: () => go(forward({...demo, isAuto: true})),
		c: () => checklistScreen(app, demo, demo.suite.indexOf(scenario)),
		i: () => profileScreen(app, here),
		tab: () => practiceScreen(demo, scenario, game, here),
	};
	const text = describeStep(demo, scenario, app.identity());
	return {
		element: (
			<Captioned {...{demo, scenario, text}} keys={demo.isAuto ? AUTO_KEYS : KEYS}>
				{game.element}
			</Captioned>
		),
		// The game's own timers, such as a shot's animation, run out before autoplay moves on.
		tickIn: game.tickIn ?? (demo.isAuto ? PACE[demo.played === 0 ? 'opening' : 'step'] : undefined),
		update(key) {
			const command = commandOf(key);
			if (command === 'tick' && game.tickIn === undefined) return go(forward(demo));
			// In a small window, `s` turns the debug overlay's pages.
			if (command === 'tick' || command === 's') {
				const next = game.update(key);
				return next === QUIT ? next : stepScreen(app, demo, scenario, next ?? game);
			}
			if (demo.isAuto && command !== 'q') return here();
			return actions[command]?.() ?? pressCommon(app, key, here, app.menu);
		},
	};
}

/** Plays the scenario up to the demo's step, judges that step, and shows it. */
function goTo(app: App, demo: Demo): Screen {
	const scenario = currentScenario(demo);
	if (!scenario) return checklistScreen(app, keep(app, demo));
	const play = (): Screen => playSteps(app, scenario, demo.played, () => NO_GAME);
	const step = scenario.steps[demo.played - 1];
	if (!step) return stepScreen(app, keep(app, demo), scenario, play());
	let game = NO_GAME;
	const result = judgeStep(scenario, step, app.identity(), () => {
		game = play();
		return observe(game, scenario);
	});
	return stepScreen(app, keep(app, record(demo, scenario, result)), scenario, game);
}

/** Starts the guided demo, or resumes an unfinished one with its results so far. */
export function startDemo(app: App, suite: Suite = selectSuite()): Screen {
	const last = latestDemo.get(app);
	return goTo(app, last && currentScenario(last) ? jump(last, last.index) : {suite, steps: {}, index: 0, played: 0});
}
