import type {Key} from '../../terminal/key.js';
import {commandOf, type Next, QUIT, type Screen} from '../screen.js';
import {helpScreen} from './help.js';

/** The keys that every screen shares: help, which returns `here`; Escape, which goes `back`; and quit. */
export function pressCommon(key: Key, here: () => Screen, back?: () => Screen): Next {
	const command = commandOf(key);
	if (command === 'q') return QUIT;
	if (command === '?') return helpScreen(here);
	return command === 'escape' ? back?.() : undefined;
}
