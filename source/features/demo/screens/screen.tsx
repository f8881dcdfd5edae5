import type {App} from '../../../ui/app.js';
import {pressCommon} from '../../../ui/common-keys.js';
import type {RenderedFrame} from '../../../ui/components/region.js';
import {commandOf, isInput, moveInList, type Next, type Screen} from '../../../ui/screen.js';
import {nameKeys, pressAim} from '../../../ui/screens/play/aim.js';
import {PlayPage} from '../../../ui/screens/play/page.js';
import {profileScreen} from '../../../ui/screens/profile/screen.js';
import {judgeParsedFrame} from '../parsed-frame.js';
import {REFERENCE_NOTICE, summaryLines} from '../runner.js';
import type {Scenario, Step} from '../scenario.js';
import {itemsOf, type Suite} from '../suite.js';
import {BOTH_GAMES} from '../suites.js';
import {JUMP} from './caption.js';
import {backward, type Demo, firstStep, forward, jump, recordResult, scenarioOf} from './demo.js';
import {DemoPage} from './demo-page.js';
import {type DemoGame, type Playback, playSteps, practiceGameOf} from './playback.js';
import {readFrame} from './read-frame.js';
import {SummaryPage} from './summary-page.js';

/** How long autoplay pauses on a scenario's opening and on each step, in milliseconds. */
const PACE = {opening: 1700, step: 2400};

/** The demo's state when it was last on screen. */
export const latestDemo = new WeakMap<App, Demo>();

/** Stores the state for the report, for a return from the menu, and for the summary printed on exit. */
function keep(app: App, demo: Demo): Demo {
	latestDemo.set(app, demo);
	app.onExit.set('demo', () => ({
		lines: [`Checkoff: ${summaryLines(demo.suite, demo.verdicts).join('. ')}`, REFERENCE_NOTICE],
		hasFailed: demo.verdicts.some(verdict => verdict.failure),
	}));
	return demo;
}

/** Lets the user play moves on a copy of the scenario. They do not affect the checkoff's result. */
function practiceScreen(app: App, {game, aim}: DemoGame, back: () => Screen): Screen {
	const here = (): Screen => practiceScreen(app, {game, aim}, back);
	const isPrompting = aim.mode.kind === 'typing' || aim.mode.kind === 'asking';
	const keys = nameKeys(aim, [
		['d', 'debug', 5],
		['tab', 'back to the demo'],
		['q', 'quit', 1],
	]);
	return {
		element: <PlayPage aim={aim} title="Checkoff: try a move" keys={keys} />,
		update(key) {
			if (key.name === 'tab') return back();
			if (commandOf(key) === 'd' && !isPrompting) {
				game.setDebug(!aim.snapshot.debug);
				return practiceScreen(app, {game, aim: {...aim, snapshot: game.snapshot}}, back);
			}
			const next = isInput(key) ? pressAim(game, aim, key) : undefined;
			return next ? practiceScreen(app, {game, aim: next}, back) : pressCommon(app, key, here, back);
		},
	};
}

/** The summary opens with nothing selected, so that holding Enter stops there. */
function checklistScreen(app: App, demo: Demo, selected?: number): Screen {
	const items = itemsOf(demo.suite);
	const here = (): Screen => checklistScreen(app, demo, selected);
	const back = scenarioOf(demo) ? (): Screen => goTo(app, demo) : app.menu;
	const show = (index: number): Screen => {
		const place = demo.suite.scenarios.findIndex(({id}) => id === items[index]?.id);
		if (place !== -1) return goTo(app, jump(demo, place));
		return checklistScreen(app, keep(app, jump(demo, demo.suite.scenarios.length)), index);
	};
	return {
		element: <SummaryPage demo={demo} identity={app.identity()} selected={selected} />,
		update(key) {
			const command = commandOf(key);
			if (key.name === 'pick') return show(key.index);
			const moved = moveInList(command, selected ?? (command === 'up' ? 0 : -1), items.length);
			if (moved !== undefined) return checklistScreen(app, demo, moved);
			if (command === 'enter' && selected !== undefined) return show(selected);
			if (command === 'backspace' || command === 'left') return goTo(app, backward(demo));
			if (command === 'i') return profileScreen(app, here);
			return command === 'c' && scenarioOf(demo) ? back() : pressCommon(app, key, here, back);
		},
	};
}

/** Shows the demo in this state. */
function goTo(app: App, demo: Demo, known?: Playback): Screen {
	keep(app, demo);
	const scenario = scenarioOf(demo);
	const step = scenario?.steps[Math.max(0, demo.played - 1)];
	if (!scenario || !step) return checklistScreen(app, demo);
	return stepScreen(app, demo, scenario, step, known ?? playSteps(app, scenario, demo.played));
}

function stepScreen(app: App, demo: Demo, scenario: Scenario, step: Step, playback: Playback): Screen {
	const identity = app.identity();
	const go = (next: Demo): Screen => goTo(app, next);
	const here = (): Screen => go({...demo, isAuto: false, result: undefined});
	const needsJudging = demo.played > 0 && !demo.result;
	const actions: Record<string, () => Next> = {
		enter: () => go(forward(demo)),
		'wheel-down': () => go(forward(demo)),
		backspace: () => go(backward(demo)),
		'wheel-up': () => go(backward(demo)),
		left: () => go(jump(demo, demo.index - 1)),
		right: () => go(jump(demo, demo.index + 1)),
		a: () => go(forward({...demo, isAuto: true})),
		c: () => checklistScreen(app, demo, itemsOf(demo.suite).indexOf(scenario)),
		i: () => profileScreen(app, here),
		tab() {
			const demoGame = practiceGameOf(app, scenario, demo.played);
			return demoGame && practiceScreen(app, demoGame, here);
		},
	};
	const judgeFrame = (drawn: RenderedFrame): Screen => {
		const {demoGame, error} = playback;
		const parsed = readFrame(drawn);
		const scene = demoGame?.aim.presenter.drawScene(demoGame.aim.snapshot.view);
		const result = judgeParsedFrame(scenario, step, parsed, {
			identity,
			wasTried: cell => scene?.wasTried(cell) ?? false,
		});
		return goTo(
			app,
			recordResult(demo, scenario, error ? {...result, actual: [error], isMatch: false} : result, parsed.text),
			playback,
		);
	};
	return {
		element: <DemoPage {...{demo, scenario, step, identity, playback}} />,
		onDrawn: needsJudging ? judgeFrame : undefined,
		// Autoplay waits until the step's frame has been drawn, which a window that is too small prevents.
		tickIn: demo.isAuto && !needsJudging ? (demo.played === 0 ? PACE.opening : PACE.step) : undefined,
		update(key) {
			const command = commandOf(key);
			if (command === 'tick') return go(forward(demo));
			if (demo.isAuto && command !== 'q') return here();
			if (key.name === 'pick' && key.answer === JUMP) return go(jump(demo, key.index));
			return actions[command]?.() ?? pressCommon(app, key, here, app.menu);
		},
	};
}

/** Starts the guided demo, or resumes an unfinished one with its results so far. */
export function startDemo(app: App, suite: Suite = BOTH_GAMES): Screen {
	const checkoff = latestDemo.get(app);
	return goTo(app, checkoff && scenarioOf(checkoff) ? jump(checkoff, checkoff.index) : firstStep(suite));
}
