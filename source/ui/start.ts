import {conclude} from '../checkoff/runner.js';
import {Problem} from '../engine/problem.js';
import {summaryOf} from '../games/catalog.js';
import type {App, Settings} from './app.js';
import {menuScreen} from './screens/menu.js';
import {setupScreen} from './screens/setup.js';

export {startPlay} from './play/play.js';
export {runScreens} from './run.js';
export {demoScreen} from './screens/demo.js';
export {playScreen} from './screens/play.js';

/** Ties the screens together. */
export function createApp(settings: Settings): App {
	const app: App = {
		settings,
		profile: settings.profile,
		notice: settings.profile instanceof Problem ? `Profile ignored: ${settings.profile.message}` : undefined,
		identity: () => settings.identityFrom(app.profile),
		menu: () => menuScreen(app),
		setup: (like, back) => setupScreen(app, like, back),
	};
	return app;
}

/** What stays in the shell: a line for the last game, and the checkoff's result if there was one. */
export function farewell({current, checkoff}: App): {lines: string[]; hasFailed: boolean} {
	return {
		lines: [
			...(current ? [summaryOf(current.position)] : []),
			...(checkoff ? [`Checkoff: ${conclude(checkoff.suite, checkoff.verdicts).join('. ')}`] : []),
		],
		hasFailed: checkoff?.verdicts.some(verdict => verdict.failure) ?? false,
	};
}
