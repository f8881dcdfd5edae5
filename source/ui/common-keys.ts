import type {Snapshot} from '../engine/snapshot.js';
import type {App} from './app.js';
import type {Help} from './help.js';
import {commandOf, type Event, type Next, QUIT, type Screen} from './screen.js';

/** Handles `q`, Escape, which goes `back`, and `?`, which opens help on the `topic` and then returns `here`. */
export function pressCommon(
	app: App,
	event: Event,
	here: () => Screen,
	back?: () => Screen,
	topic: Help | Snapshot = {keys: []},
): Next {
	const command = commandOf(event);
	if (command === 'q') return QUIT;
	if (command === '?') return app.help(here, topic);
	return command === 'escape' ? back?.() : undefined;
}
