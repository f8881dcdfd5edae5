import {type App, profileNotice, skippedNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {commandOf, moveInList, type Next, QUIT, type Screen} from '../../screen.js';
import {checkForm} from '../check/screen.js';
import {historyScreen} from '../history/screen.js';
import {hostScreen, joinScreen} from '../lobby/forms.js';
import {enterGame} from '../play/enter.js';
import {profileScreen} from '../profile/screen.js';
import {openSavedGames} from '../saved-games/screen.js';
import {scoresScreen} from '../scores/screen.js';
import {settingsScreen} from '../settings/screen.js';
import {type Item, MenuPage} from './page.js';

type Entry = Item & {open(back: () => Screen): Next};

type Ungrouped = Omit<Entry, 'group'>;

function resumeEntries(app: App): Ungrouped[] {
	const {all, latest} = app.games.unfinished();
	if (!latest) return [];
	const {title, standing} = latest.snapshot();
	const resume = (): Screen => {
		// Another terminal may play on while the menu is open, so the saved games are read again.
		const open = app.games.unfinished().latest?.resume();
		return open ? enterGame(app, open) : app.menu();
	};
	const entries = [{label: 'Resume', detail: `${title}, ${standing}`, open: resume}];
	const detail = `${all.length} unfinished, to resume or discard`;
	return all.length > 0 ? [...entries, {label: 'Saved games', detail, open: () => openSavedGames(app)}] : entries;
}

function gameEntries(app: App): Ungrouped[] {
	return app.definitions.flatMap(game =>
		game.modes.map(({label, detail, choices, isDaily}): Ungrouped => {
			const daily = (): Screen =>
				app.start({game, choices, seed: app.launch.dailySeed(), debug: false, isDaily}, app.menu);
			return {label, detail, open: isDaily ? daily : back => app.setup(game, choices, back)};
		}),
	);
}

function linkEntries(app: App): Ungrouped[] {
	const game = app.definitions.find(({remote}) => remote);
	if (!game) return [];
	return [
		{
			label: 'Host a game',
			detail: `${game.title} with a friend at another login`,
			open: back => hostScreen(app, game, back),
		},
		{label: 'Join a game', detail: "Enter your friend's code", open: back => joinScreen(app, back)},
	];
}

function entriesOf(app: App): Entry[] {
	const profile = app.identity().name
		? 'The name on the banner and the checkoff'
		: 'Fill in your banner for the checkoff';
	const groups: Record<string, Ungrouped[]> = {
		Play: [...resumeEntries(app), ...gameEntries(app), ...linkEntries(app)],
		'Course work': [
			{label: 'Check my program', detail: 'Test your own C++ against the handout', open: back => checkForm(app, back)},
			{label: 'Checkoff', detail: 'Show every rule in under three minutes', open: app.demo},
			{label: 'Profile', detail: profile, open: back => profileScreen(app, back)},
		],
		More: [
			{label: 'Scores', detail: 'Your best games and statistics', open: back => scoresScreen(app, back)},
			{label: 'History', detail: 'Your finished games and their replays', open: back => historyScreen(app, back)},
			{label: 'Settings', detail: 'Look, motion and mouse', open: back => settingsScreen(app, back)},
			{label: 'Help', detail: 'Keys and rules', open: app.help},
			{label: 'Quit', detail: '', open: () => QUIT},
		],
	};
	return Object.entries(groups).flatMap(([group, entries]) => entries.map(entry => ({...entry, group})));
}

/** Left goes to the first group, and right to the next. */
function moveAcross(command: string, entries: readonly Entry[]): number | undefined {
	if (command === 'left') return 0;
	return command === 'right' ? entries.findIndex(entry => entry.group !== entries[0]?.group) : undefined;
}

function menuScreen(app: App, selected: number, entries: readonly Entry[]): Screen {
	const open = (index: number): Next => entries[index]?.open(() => openMenu(app, index));
	return {
		element: (
			<MenuPage
				items={entries}
				selected={selected}
				logoTiles={app.logoTiles}
				notice={profileNotice(app) ?? skippedNotice(app)}
			/>
		),
		update(event) {
			if (event.name === 'pick') return open(event.index);
			const command = commandOf(event);
			const moved = moveInList(command, selected, entries.length) ?? moveAcross(command, entries);
			if (moved !== undefined) return menuScreen(app, moved, entries);
			return command === 'enter' ? open(selected) : pressCommon(app, event, () => openMenu(app, selected));
		},
	};
}

/** Looks for unfinished games, and gives the menu. */
export function openMenu(app: App, selected = 0): Screen {
	const entries = entriesOf(app);
	return menuScreen(app, Math.min(selected, entries.length - 1), entries);
}
