import {GAMES} from '../../../games/list.js';
import {type App, profileNotice, skippedNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {commandOf, moveInList, type Next, QUIT, type Screen} from '../../screen.js';
import {enterGame, startGame} from '../play/enter.js';
import {profileScreen} from '../profile/screen.js';
import {openSavedGames} from '../saved-games/screen.js';
import {scoresScreen} from '../scores/screen.js';
import {MenuPage} from './page.js';

type Entry = {readonly label: string; readonly detail: string; open(back: () => Screen): Next};

function resumeEntries(app: App): Entry[] {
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

/** Each game's first mode, and then their other modes. */
function gameEntries(app: App): Entry[] {
	const byGame = GAMES.map(({definition: {name: game, modes}}) =>
		modes.map(({label, detail, choices, isDaily}): Entry => {
			const daily = (): Screen =>
				startGame(app, {game, choices, seed: app.launch.dailySeed(), debug: false, isDaily}, app.menu);
			return {label, detail, open: isDaily ? daily : back => app.setup(game, choices, back)};
		}),
	);
	return [...byGame.flatMap(entries => entries.slice(0, 1)), ...byGame.flatMap(entries => entries.slice(1))];
}

function entriesOf(app: App): Entry[] {
	return [
		...resumeEntries(app),
		...gameEntries(app),
		{label: 'Scores', detail: 'Your best games and statistics', open: back => scoresScreen(app, back)},
		{label: 'Checkoff', detail: 'Show every rule in under three minutes', open: app.demo},
		{label: 'Profile', detail: 'The name on the banner and the checkoff', open: back => profileScreen(app, back)},
		{label: 'Help', detail: 'Keys and rules', open: app.help},
		{label: 'Quit', detail: '', open: () => QUIT},
	];
}

function menuScreen(app: App, selected: number, entries: readonly Entry[]): Screen {
	const here = (): Screen => openMenu(app, selected);
	return {
		element: <MenuPage entries={entries} selected={selected} notice={profileNotice(app) ?? skippedNotice(app)} />,
		update(key) {
			const command = commandOf(key);
			const moved = moveInList(command, selected, entries.length);
			if (moved !== undefined) return menuScreen(app, moved, entries);
			return command === 'enter' ? entries[selected]?.open(here) : pressCommon(app, key, here);
		},
	};
}

/** Looks for unfinished games, and gives the menu. */
export function openMenu(app: App, selected = 0): Screen {
	return menuScreen(app, selected, entriesOf(app));
}
