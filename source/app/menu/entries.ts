import {dailyNameOf, type GameDefinition} from '../../engine/definition.js';
import type {Mode} from '../../engine/options.js';
import type {MenuEntry} from '../../features/feature.js';
import type {DailyStatus} from '../../saves/history.js';
import type {App} from '../../ui/app.js';
import type {Help} from '../../ui/help.js';
import type {Next, Screen} from '../../ui/screen.js';
import {hostScreen, joinScreen} from '../../ui/screens/lobby/forms.js';
import {openSavedGames} from '../../ui/screens/saved-games/screen.js';
import {scoresScreen} from '../../ui/screens/scores/screen.js';
import {settingsScreen} from '../../ui/screens/settings/screen.js';
import {Task} from '../../ui/task.js';
import * as features from '../features.js';
import type {Item} from './page.js';

type Opener = (back: () => Screen) => Next;

/** A row of the menu. It opens a screen, or a short list of further rows. */
export type Entry = Item & {
	readonly open: Opener | readonly Entry[];
	/** What the `s` key opens on this row. */
	readonly more?: {readonly label: string; readonly open: Opener};
	/** Works out in the background how today's daily stands. */
	readonly daily?: Task<DailyStatus>;
};

/** The game to go back to. One that ended while the menu was open comes first, so that its result is seen. */
function resumeEntries(app: App): Entry[] {
	const find = (): ReturnType<App['games']['unfinished']> => {
		const {left, games} = app;
		const hasEndedUnseen = left && left.open === games.current && left.open.match.isOver && !left.aim.snapshot.isOver;
		const ended = hasEndedUnseen && {snapshot: () => left.open.match.snapshot, resume: () => left.open};
		return {...games.unfinished(), ...(ended && {latest: ended})};
	};
	const {all, latest} = find();
	if (!latest) return [];
	const {game, title, standing, day, turns, isOver} = latest.snapshot();
	const open = (): Screen => {
		// Another terminal may play on while the menu is open, so the saved games are read again.
		const resumed = find().latest?.resume();
		return resumed ? app.enter(resumed) : app.menu();
	};
	const more = all.length > 0 ? {label: 'saved games', open: () => openSavedGames(app)} : undefined;
	return [
		{
			group: '',
			label: 'Resume',
			detail: `${day ? `Daily ${dailyNameOf(game)}` : title}, ${isOver ? standing : `turn ${turns + 1}`}`,
			open,
			more,
		},
	];
}

function modeEntry(app: App, game: GameDefinition, {label, detail, choices}: Mode): Entry {
	const {launch, games} = app;
	// The seed on the command line is for the first game.
	const seed = (): string => (games.current ? undefined : launch.seed) ?? launch.drawSeed();
	const open: Opener = back => app.start({game, choices, seed: seed(), debug: launch.debug}, back);
	const more: Entry['more'] = {label: 'set up', open: back => app.setup(game, choices, back)};
	return {group: game.title, label, detail, open, more};
}

function dailyEntry(app: App, game: GameDefinition, {choices}: Mode): Entry {
	const seed = app.launch.dailySeed();
	return {
		group: game.title,
		label: `Daily ${dailyNameOf(game)}`,
		detail: '',
		daily: new Task(app.games.history.dailyStatus(game, choices, seed)),
		open: back => app.start({game, choices, seed, debug: false, isDaily: true}, back),
	};
}

/** A game's row, which opens its modes and says how its daily stands. */
function gameEntry(app: App, game: GameDefinition): Entry {
	const modes = game.menu.modes.filter(mode => !mode.isWithFriend).map(mode => modeEntry(app, game, mode));
	if (game.daily) modes.push(dailyEntry(app, game, game.daily));
	const [first] = modes;
	return {
		group: 'Play',
		label: game.title,
		detail: game.daily ? `today's ${dailyNameOf(game)}` : (game.menu.summary ?? first?.detail ?? ''),
		daily: modes.at(-1)?.daily,
		open: first && modes.length === 1 ? first.open : modes,
		more: first?.more,
	};
}

/** The row as it is shown, with its daily's state once that is known. Only the daily's own row has room for a score. */
export function describeEntry(entry: Entry): Item {
	if (!entry.daily?.result) return entry;
	const {result, isStarted, streak} = entry.daily.result;
	const state = result ? `✓ ${entry.detail ? 'done' : result}` : isStarted ? 'in progress' : 'not started';
	return {...entry, detail: [entry.detail, state].filter(Boolean).join(': '), aside: streak ? `streak ${streak}` : ''};
}

function friendEntry(app: App): Entry {
	const hosted = app.definitions.find(({remote}) => remote);
	const rows: Omit<Entry, 'group'>[] = [
		...app.definitions.flatMap(game =>
			game.menu.modes.filter(mode => mode.isWithFriend).map(mode => modeEntry(app, game, mode)),
		),
		{
			label: 'Host a game',
			detail: 'get a code to share',
			open: back => hosted && hostScreen(app, hosted, back),
		},
		{label: 'Join a game', detail: "enter your friend's code", open: back => joinScreen(app, back)},
	];
	return {
		group: 'Play',
		label: 'A friend',
		detail: 'one keyboard, or a code',
		open: rows.map(row => ({...row, group: 'A friend'})),
	};
}

function featureEntries(app: App, group: MenuEntry['group']): Entry[] {
	const all = Object.values(features).flatMap(({menu = []}) => menu.filter(entry => entry.group === group));
	const opener =
		(entry: MenuEntry): Opener =>
		back => ({...back(), loading: entry.open(app, back)});
	return [...new Set(all.map(({label}) => label))].map(label => {
		const same = all.filter(entry => entry.label === label).reverse();
		const rows = same.map(entry => ({group: label, label: entry.detail?.() ?? '', detail: '', open: opener(entry)}));
		return {
			group,
			label,
			get detail() {
				return same.map(({detail}) => detail?.()).join(', or ');
			},
			open: rows[0] && rows.length === 1 ? rows[0].open : rows,
		};
	});
}

/** The menu's help: its keys, and every game's rules. */
export function describeMenu(app: App): Help {
	return {
		keys: [
			['arrows, enter', 'choose, open'],
			['s', 'set up a game'],
			['s on Resume', 'list the saved games'],
			['i', 'edit your profile'],
			['? in a game', "that game's keys"],
		],
		rules: app.definitions.map(game => ({title: game.title, lines: app.presenters(game).help.listRules()})),
	};
}

export function mainEntries(app: App): Entry[] {
	const links: Record<string, Opener> = {
		Scores: back => scoresScreen(app, back),
		Settings: back => settingsScreen(app, back),
		Help: back => app.help(back, describeMenu(app)),
	};
	return [
		...resumeEntries(app),
		...app.definitions.map(game => gameEntry(app, game)),
		friendEntry(app),
		...featureEntries(app, 'Play'),
		...featureEntries(app, 'Course'),
		...Object.entries(links).map(([label, open]) => ({label, detail: '', open})),
	];
}
