import {type App, profileNotice, skippedNotice} from '../../ui/app.js';
import {pressCommon} from '../../ui/common-keys.js';
import type {KeyHint} from '../../ui/components/keys.js';
import {commandOf, moveInList, type Next, type Screen} from '../../ui/screen.js';
import {profileScreen} from '../../ui/screens/profile/screen.js';
import {withTasks} from '../../ui/task.js';
import {describeEntry, describeMenu, type Entry, mainEntries} from './entries.js';
import {MenuPage} from './page.js';

/** The main menu or, if it has a `parent` to go back to, one row's short list. */
function listScreen(app: App, entries: readonly Entry[], selected: number, parent?: () => Screen): Screen {
	const show = (index: number): Screen => listScreen(app, entries, index, parent);
	// The main menu is built again on the way back, since a game may have changed what it says.
	const backTo = (index: number) => (): Screen => (parent ? show(index) : openMenu(app, entries[index]));
	const open = (index: number): Next => {
		const target = entries[index]?.open;
		return typeof target === 'object' ? listScreen(app, target, 0, backTo(index)) : target?.(backTo(index));
	};
	const detailsOf = (): string => entries.map(({detail}) => detail).join();
	const [details, left] = [detailsOf(), app.games.current?.match.snapshot];
	const {more, group} = entries[selected] ?? {};
	const keys: (KeyHint | undefined)[] = [
		['arrows', 'choose', 4],
		['enter', 'open', 3],
		more && ['s', more.label, 1],
		parent ? ['esc', 'back'] : ['i', 'profile', 2],
		['q', 'quit'],
	];
	const screen: Screen = {
		element: (
			<MenuPage
				items={entries.map(describeEntry)}
				selected={selected}
				keys={keys.filter(key => key !== undefined)}
				logoTiles={app.logoTiles}
				notice={profileNotice(app) ?? skippedNotice(app)}
			/>
		),
		isListening: !parent,
		update(event) {
			if (event.name === 'pick') return open(event.index);
			const command = commandOf(event);
			// The last row's items stand side by side.
			const along = group === undefined ? {left: 'up', right: 'down'}[command] : undefined;
			const moved = moveInList(along ?? command, selected, entries.length);
			if (moved !== undefined) return show(moved);
			// A feature's row reads its own detail. Anything else changes only with the game that was left.
			if (command === 'change')
				return app.games.current?.match.snapshot !== left
					? backTo(selected)()
					: detailsOf() === details
						? undefined
						: show(selected);
			if (command === 's') return more?.open(backTo(selected));
			if (command === 'i') return profileScreen(app, backTo(selected));
			return command === 'enter'
				? open(selected)
				: pressCommon(app, event, backTo(selected), parent, describeMenu(app));
		},
	};
	return withTasks(
		screen,
		entries.map(({daily}) => daily),
		() => show(selected),
	);
}

/** Reads how things stand, and gives the main menu with the cursor on the row that matches `at`. */
export function openMenu(app: App, at?: Entry): Screen {
	const entries = mainEntries(app);
	const selected = entries.findIndex(entry => entry.label === at?.label && entry.group === at.group);
	return listScreen(app, entries, Math.max(0, selected));
}
