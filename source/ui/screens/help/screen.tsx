import type {Section} from '../../help.js';
import {commandOf, moveInList, QUIT, type Screen} from '../../screen.js';
import {HelpPage} from './page.js';

export function helpScreen(sections: readonly Section[], back: () => Screen, first = 0): Screen {
	return {
		element: <HelpPage sections={sections} first={first} />,
		update(event) {
			const command = commandOf(event);
			const moved = moveInList({left: 'up', right: 'down'}[command] ?? command, first, sections.length);
			if (moved !== undefined) return helpScreen(sections, back, moved);
			if (command === 'q') return QUIT;
			return command === 'escape' || command === '?' ? back() : undefined;
		},
	};
}
