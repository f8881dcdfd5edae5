import {DEFINITIONS} from '../../../games/list.js';
import type {App} from '../../app.js';
import {commandOf, moveInList, QUIT, type Screen} from '../../screen.js';
import {HelpPage, KEY_SECTIONS} from './page.js';

/** The keys and the rules. */
export function helpScreen(app: App, back: () => Screen, first = 0): Screen {
	const rules = DEFINITIONS.map(({name, title}) => ({title, lines: app.presenters(name).rules}));
	const sections = [...KEY_SECTIONS, ...rules];
	return {
		element: <HelpPage sections={sections} first={first} />,
		update(event) {
			const command = commandOf(event);
			const moved = moveInList({left: 'up', right: 'down'}[command] ?? command, first, sections.length);
			if (moved !== undefined) return helpScreen(app, back, moved);
			if (command === 'q') return QUIT;
			return command === 'escape' || command === '?' ? back() : undefined;
		},
	};
}
