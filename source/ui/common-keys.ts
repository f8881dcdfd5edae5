import type {Snapshot} from '../engine/snapshot.js';
import type {App} from './app.js';
import {commandOf, type Event, type Next, QUIT, type Screen} from './screen.js';

/** Handles `q`, Escape, which goes `back`, and `?`, which opens help for the `game` and then returns `here`. */
export function pressCommon(app: App, event: Event, here: () => Screen, back?: () => Screen, game?: Snapshot): Next {
	const command = commandOf(event);
	if (command === 'q') return QUIT;
	if (command === '?') return app.help(here, game);
	return command === 'escape' ? back?.() : undefined;
}
