import type {App, Settings} from './app.js';
import {menuScreen} from './screens/menu.js';
import {setupScreen} from './screens/setup.js';

export {startPlay} from './play/play.js';
export {runScreens} from './run.js';
export {playScreen} from './screens/play.js';

/** Ties the screens together. */
export function createApp(settings: Settings): App {
	const app: App = {
		settings,
		menu: () => menuScreen(app),
		setup: (like, back) => setupScreen(app, like, back),
	};
	return app;
}
