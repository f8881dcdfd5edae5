import type {Suite} from '../../../checkoff/suite.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {commandOf, moveInList, type Screen} from '../../screen.js';
import {keysFor} from '../play/keys.js';
import {PlayPage} from '../play/page.js';
import {pressPlay} from '../play/play.js';
import {backward, type Demo, firstStep, forward, jump} from './demo.js';
import {DemoPage} from './demo-page.js';
import {type Trial, trialOf} from './perform.js';
import {SummaryPage} from './summary-page.js';

/** How long playing it all stays on a scenario's opening and on a step, in milliseconds. */
const PACE = {opening: 1800, step: 2600};

/** The instructor's own moves, on a copy of the scenario that counts for nothing. */
function trialScreen(app: App, {game, play}: Trial, back: () => Screen): Screen {
	const here = (): Screen => trialScreen(app, {game, play}, back);
	return {
		element: <PlayPage play={play} keys={keysFor(play, [['tab', 'back to the demo']])} />,
		update(key) {
			if (key.name === 'tab') return back();
			const next = key.name === 'tick' ? undefined : pressPlay(game, play, key);
			return next ? trialScreen(app, {game, play: next}, back) : pressCommon(app, key, here, back);
		},
	};
}

/** The checklist. The summary opens with nothing chosen, so that a held Enter stops there. */
function checklistScreen(app: App, demo: Demo, selected?: number): Screen {
	const count = demo.suite.scenarios.length;
	const here = (): Screen => checklistScreen(app, demo, selected);
	const back = demo.performance ? (): Screen => goTo(app, demo) : app.menu;
	return {
		element: <SummaryPage demo={demo} selected={selected} />,
		update(key) {
			const command = commandOf(key);
			if (key.name === 'pick') return goTo(app, jump(demo, key.index));
			const moved = moveInList(command, selected ?? (command === 'up' ? 0 : -1), count);
			if (moved !== undefined) return checklistScreen(app, demo, moved);
			if (command === 'enter' && selected !== undefined) return goTo(app, jump(demo, selected));
			if (command === 'backspace' || command === 'left') return goTo(app, backward(demo));
			return command === 'c' && demo.performance ? back() : pressCommon(app, key, here, back);
		},
	};
}

/** Moves the demo on, and notes where it stands for the summary in the shell. */
function goTo(app: App, demo: Demo): Screen {
	app.checkoff = demo;
	return stepScreen(app, demo);
}

function stepScreen(app: App, demo: Demo): Screen {
	const scenario = demo.suite.scenarios[demo.index];
	if (!scenario || !demo.performance) return checklistScreen(app, demo);
	const {opening, steps} = demo.performance;
	const shown = [opening, ...steps.slice(0, demo.played).map(step => step.play)];
	const paused = {...demo, isAuto: false};
	const go = (next: Demo): Screen => goTo(app, next);
	const here = (): Screen => go(paused);
	const actions: Record<string, () => Screen> = {
		enter: () => go(forward(demo)),
		backspace: () => go(backward(demo)),
		left: () => go(jump(demo, demo.index - 1)),
		right: () => go(jump(demo, demo.index + 1)),
		a: () => go(forward({...demo, isAuto: true})),
		c: () => checklistScreen(app, demo, demo.index),
		tab: () =>
			trialScreen(
				app,
				trialOf(
					scenario,
					opening.presenter,
					shown.findLastIndex(play => !play.snapshot.isOver),
				),
				here,
			),
	};
	return {
		element: <DemoPage demo={demo} scenario={scenario} play={shown.at(-1) ?? opening} />,
		tickIn: demo.isAuto ? (demo.played === 0 ? PACE.opening : PACE.step) : undefined,
		update(key) {
			const command = commandOf(key);
			if (command === 'tick') return go(forward(demo));
			if (demo.isAuto && command !== 'q') return here();
			return actions[command]?.() ?? pressCommon(app, key, here, app.menu);
		},
	};
}

/** The guided demo of a suite. One that was left half way keeps its place and its ticks. */
export function startDemo(app: App, suite: Suite): Screen {
	const {checkoff} = app;
	const identity = app.identity();
	return goTo(
		app,
		checkoff?.performance ? jump({...checkoff, identity}, checkoff.index) : firstStep(suite, app.presenters, identity),
	);
}
