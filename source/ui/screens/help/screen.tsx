import {definitionOf, GAME_NAMES} from '../../../games/list.js';
import type {App} from '../../app.js';
import {commandOf, QUIT, type Screen} from '../../screen.js';
import {HelpPage} from './page.js';

/** The keys and the rules. */
export function helpScreen(app: App, back: () => Screen): Screen {
	const games = GAME_NAMES.map(name => ({title: definitionOf(name).title, lines: app.presenters(name).rules}));
	return {
		element: <HelpPage games={games} />,
		update(key) {
			const command = commandOf(key);
			if (command === 'q') return QUIT;
			return command === 'escape' || command === '?' ? back() : undefined;
		},
	};
}
