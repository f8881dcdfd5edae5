import {suiteOf} from '../../checkoff/runner.js';
import type {GameName} from '../../games/catalog.js';
import type {App} from '../app.js';
import {backward, type Demo, forward, jump, startDemo} from '../demo/demo.js';
import {DemoPage} from '../demo/demo-page.js';
import {SummaryPage} from '../demo/summary-page.js';
import {type Play, pressPlay} from '../play/play.js';
import {keysFor, PlayPage} from '../play/play-page.js';
import {commandOf, moveInList, type Screen} from '../screen.js';
import {pressCommon} from './common-keys.js';

/** How long playing it all stays on a scenario's opening and on a step, in milliseconds. */
const PACE = {opening: 1800, step: 2600};

/** The instructor's own moves, on a copy of the scenario that counts for nothing. */
function trialScreen(app: App, play: Play, back: () => Screen): Screen {
	const here = (): Screen => trialScreen(app, play, back);
	return {
		element: <PlayPage play={play} banner={app.identity()} keys={keysFor(play, [['tab', 'back to the demo']])} />,
		press(key) {
			if (key.name === 'tab') return back();
			const next = pressPlay(play, key);
			return next ? trialScreen(app, next, back) : pressCommon(key, here, back);
		},
	};
}

/** The checklist. The summary opens with nothing chosen, so that a held Enter stops there. */
function checklistScreen(app: App, demo: Demo, selected?: number): Screen {
	const count = demo.suite.scenarios.length;
	const here = (): Screen => checklistScreen(app, demo, selected);
	const back = demo.performance ? (): Screen => stepScreen(app, demo) : app.menu;
	return {
		element: <SummaryPage demo={demo} selected={selected} />,
		press(key) {
			const command = commandOf(key);
			const moved = moveInList(command, selected ?? (command === 'up' ? 0 : -1), count);
			if (moved !== undefined) return checklistScreen(app, demo, moved);
			if (command === 'enter' && selected !== undefined) return stepScreen(app, jump(demo, selected));
			if (command === 'backspace' || command === 'left') return stepScreen(app, backward(demo));
			return command === 'c' && demo.performance ? back() : pressCommon(key, here, back);
		},
	};
}

function stepScreen(app: App, demo: Demo): Screen {
	app.checkoff = demo;
	const scenario = demo.suite.scenarios[demo.index];
	if (!scenario || !demo.performance) return checklistScreen(app, demo);
	const {opening, steps} = demo.performance;
	const shown = [opening, ...steps.slice(0, demo.played).map(step => step.play)];
	const paused = {...demo, isAuto: false};
	const go = (next: Demo): Screen => stepScreen(app, next);
	const here = (): Screen => go(paused);
	const actions: Record<string, () => Screen> = {
		enter: () => go(forward(demo)),
		backspace: () => go(backward(demo)),
		left: () => go(jump(demo, demo.index - 1)),
		right: () => go(jump(demo, demo.index + 1)),
		a: () => go(forward({...demo, isAuto: true})),
		c: () => checklistScreen(app, demo, demo.index),
		tab: () => trialScreen(app, shown.findLast(play => !play.position.isOver) ?? opening, here),
	};
	return {
		element: <DemoPage demo={demo} scenario={scenario} play={shown.at(-1) ?? opening} />,
		timer: demo.isAuto ? {ms: demo.played === 0 ? PACE.opening : PACE.step, fire: () => go(forward(demo))} : undefined,
		press(key) {
			const command = commandOf(key);
			if (demo.isAuto && command !== 'q') return here();
			return actions[command]?.() ?? pressCommon(key, here, app.menu);
		},
	};
}

/** The guided demo of one game or both. One that was left half way keeps its place and its ticks. */
export function demoScreen(app: App, game?: GameName): Screen {
	const {checkoff} = app;
	const identity = app.identity();
	return stepScreen(
		app,
		checkoff?.performance ? jump({...checkoff, identity}, checkoff.index) : startDemo(suiteOf(game), identity),
	);
}
