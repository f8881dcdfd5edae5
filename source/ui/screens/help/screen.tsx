import type {Snapshot} from '../../../engine/snapshot.js';
import type {App} from '../../app.js';
import {commandOf, moveInList, QUIT, type Screen} from '../../screen.js';
import {HelpPage, keySection, keySections} from './page.js';

/** The keys and the rules, with those in force for the `game` that it was opened from. */
export function helpScreen(app: App, back: () => Screen, game?: Snapshot, first = 0): Screen {
	// A small window shows only the first sections, so the game in hand comes before the others.
	const inOrder = new Set([...(game ? [game.game] : []), ...app.definitions]);
	const rules = [...inOrder].flatMap(definition => {
		const {help} = app.presenters(definition);
		const lines = help.listRules(game?.game === definition ? game.view : undefined);
		return [
			{title: definition.title, lines},
			...(help.keys ? [keySection(`${definition.title} keys`, help.keys)] : []),
		];
	});
	const sections = [...keySections(app.definitions.flatMap(each => app.presenters(each).controls.help)), ...rules];
	return {
		element: <HelpPage sections={sections} first={first} />,
		update(event) {
			const command = commandOf(event);
			const moved = moveInList({left: 'up', right: 'down'}[command] ?? command, first, sections.length);
			if (moved !== undefined) return helpScreen(app, back, game, moved);
			if (command === 'q') return QUIT;
			return command === 'escape' || command === '?' ? back() : undefined;
		},
	};
}
