import type {Scenario, Step} from '../../../checkoff/scenario.js';
import {judgeSight} from '../../../checkoff/sight.js';
import {itemsOf, type Suite} from '../../../checkoff/suite.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import type {Drawn} from '../../components/part.js';
import {commandOf, isInput, moveInList, type Next, type Screen} from '../../screen.js';
import {pressAim} from '../play/aim.js';
import {keysFor} from '../play/keys.js';
import {PlayPage} from '../play/page.js';
import {profileScreen} from '../profile/screen.js';
import {JUMP} from './caption.js';
import {backward, type Demo, firstStep, forward, jump, noteResult, scenarioOf} from './demo.js';
import {DemoPage} from './demo-page.js';
import {type Performance, perform, type Trial, trialOf} from './perform.js';
import {readFrame} from './read.js';
import {SummaryPage} from './summary-page.js';

/** How long playing it all stays on a scenario's opening and on a step, in milliseconds. */
const PACE = {opening: 1700, step: 2400};

/** The instructor's own moves, on a copy of the scenario that counts for nothing. */
function trialScreen(app: App, {game, aim}: Trial, back: () => Screen): Screen {
	const here = (): Screen => trialScreen(app, {game, aim}, back);
	const keys = keysFor(aim, [
		['d', 'debug', 5],
		['tab', 'back to the demo'],
		['q', 'quit', 1],
	]);
	return {
		element: <PlayPage aim={aim} title="Checkoff: try a move" keys={keys} />,
		update(key) {
			if (key.name === 'tab') return back();
			const next = !isInput(key) ? undefined : pressAim(game, aim, key);
			return next ? trialScreen(app, {game, aim: next}, back) : pressCommon(app, key, here, back);
		},
	};
}

/** The checklist. The summary opens with nothing chosen, so that a held Enter stops there. */
function checklistScreen(app: App, demo: Demo, selected?: number): Screen {
	const items = itemsOf(demo.suite);
	const here = (): Screen => checklistScreen(app, demo, selected);
	const back = scenarioOf(demo) ? (): Screen => goTo(app, demo) : app.menu;
	const show = (index: number): Screen => {
		const place = demo.suite.scenarios.findIndex(({id}) => id === items[index]?.id);
		if (place !== -1) return goTo(app, jump(demo, place));
		app.checkoff = jump(demo, demo.suite.scenarios.length);
		return checklistScreen(app, app.checkoff, index);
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

/** Moves the demo on, and notes where it stands for the summary in the shell and the report. */
function goTo(app: App, demo: Demo, known?: Performance): Screen {
	app.checkoff = demo;
	const scenario = scenarioOf(demo);
	const step = scenario?.steps[Math.max(0, demo.played - 1)];
	if (!scenario || !step) return checklistScreen(app, demo);
	return stepScreen(app, demo, scenario, step, known ?? perform(app, scenario, demo.played));
}

function stepScreen(app: App, demo: Demo, scenario: Scenario, step: Step, performance: Performance): Screen {
	const identity = app.identity();
	const go = (next: Demo): Screen => goTo(app, next);
	const here = (): Screen => go({...demo, isAuto: false, result: undefined});
	const isAwaited = demo.played > 0 && !demo.result;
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
			const trial = trialOf(app, scenario, demo.played);
			return trial && trialScreen(app, trial, here);
		},
	};
	const judgeFrame = (drawn: Drawn): Screen => {
		const {trial, error} = performance;
		const sight = readFrame(drawn);
		const scene = trial?.aim.presenter.sceneOf(trial.aim.snapshot.view);
		const result = judgeSight(scenario, step, sight, {identity, wasTried: cell => scene?.wasTried(cell) ?? false});
		return goTo(
			app,
			noteResult(demo, scenario, error ? {...result, actual: [error], isMatch: false} : result, sight.text),
			performance,
		);
	};
	return {
		element: <DemoPage {...{demo, scenario, step, identity, performance}} />,
		onDrawn: isAwaited ? judgeFrame : undefined,
		// In a window too small for a frame, the demo waits.
		tickIn: demo.isAuto && !isAwaited ? (demo.played === 0 ? PACE.opening : PACE.step) : undefined,
		update(key) {
			const command = commandOf(key);
			if (command === 'tick') return go(forward(demo));
			if (demo.isAuto && command !== 'q') return here();
			if (key.name === 'pick' && key.answer === JUMP) return go(jump(demo, key.index));
			return actions[command]?.() ?? pressCommon(app, key, here, app.menu);
		},
	};
}

/** The guided demo of a suite. One that was left half way keeps its place and its ticks. */
export function startDemo(app: App, suite: Suite): Screen {
	const {checkoff} = app;
	return goTo(app, checkoff && scenarioOf(checkoff) ? jump(checkoff, checkoff.index) : firstStep(suite));
}
