import {conclude} from '../checkoff/runner.js';
import type {Problem} from '../engine/problem.js';
import {summaryOf} from '../games/catalog.js';
import type {App, Settings} from './app.js';
import {menuScreen} from './screens/menu.js';
import {setupScreen} from './screens/setup.js';

export {runScreens} from './run.js';
export {demoScreen} from './screens/demo.js';
export {dealScreen, newGameScreen, resumeScreen} from './screens/play.js';
export {replayScreen} from './screens/replay.js';
export {scoresScreen} from './screens/scores.js';

/** Ties the screens together. */
export function createApp(settings: Settings): App {
	const app: App = {
		settings,
		profile: settings.profile,
		identity: () => settings.identityFrom(app.profile),
		menu: () => menuScreen(app),
		setup: (like, back) => setupScreen(app, like, back),
	};
	return app;
}

/** What the shell is told afterwards. */
export type Farewell = {readonly lines: readonly string[]; readonly unsaved?: Problem; readonly hasFailed: boolean};

/** A line for the last game and for the checkoff, after one more try at saving a game that could not be. */
export function farewell({current, checkoff}: App): Farewell {
	current?.saver.retry(current.play.position);
	return {
		lines: [
			...(current ? [summaryOf(current.play.position)] : []),
			...(checkoff ? [`Checkoff: ${conclude(checkoff.suite, checkoff.verdicts).join('. ')}`] : []),
		],
		unsaved: current?.saver.problem,
		hasFailed: checkoff?.verdicts.some(verdict => verdict.failure) ?? false,
	};
}
