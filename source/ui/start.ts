import {conclude} from '../checkoff/runner.js';
import {summaryOf} from '../games/catalog.js';
import {type App, retrySaves, type Settings} from './app.js';
import {menuScreen} from './screens/menu.js';
import {setupScreen} from './screens/setup.js';

export {runScreens} from './run.js';
export {demoScreen} from './screens/demo.js';
export {dailyScreen, dealScreen, newGameScreen, resumeScreen} from './screens/open.js';
export {replayScreen} from './screens/replay.js';
export {scoresScreen} from './screens/scores.js';

/** Ties the screens together. */
export function createApp(settings: Settings): App {
	const app: App = {
		settings,
		unsaved: [],
		profile: settings.profile,
		identity: () => settings.identityFrom(app.profile),
		menu: () => menuScreen(app),
		setup: (like, back) => setupScreen(app, like, back),
	};
	return app;
}

/** What the shell is told afterwards. */
export type Farewell = {
	readonly lines: readonly string[];
	readonly warnings: readonly string[];
	readonly hasFailed: boolean;
};

/** A line for the last game and for the checkoff, after one more try at saving each game that could not be. */
export function farewell(app: App): Farewell {
	retrySaves(app);
	const {current, checkoff, unsaved} = app;
	return {
		lines: [
			...(current ? [summaryOf(current.play.position)] : []),
			...(checkoff ? [`Checkoff: ${conclude(checkoff.suite, checkoff.verdicts).join('. ')}`] : []),
		],
		warnings: unsaved.map(
			({play, saver}) =>
				`Not saved in ${app.settings.shelf.folder}: ${saver.problem?.message}. ${summaryOf(play.position)}`,
		),
		hasFailed: checkoff?.verdicts.some(verdict => verdict.failure) ?? false,
	};
}
