import {Box} from 'ink';
import type {ReactNode} from 'react';
import {standingOf, titleOf} from '../../games/catalog.js';
import {type App, profileNotice, skippedNotice} from '../app.js';
import {Lines} from '../components/lines.js';
import {Logo} from '../components/logo.js';
import {type KeyHint, Page} from '../components/page.js';
import {clip} from '../layout.js';
import {commandOf, moveInList, type Next, QUIT, type Screen} from '../screen.js';
import {tones} from '../theme.js';
import {pressCommon} from './common-keys.js';
import {demoScreen} from './demo.js';
import {gamesScreen} from './games.js';
import {helpScreen} from './help.js';
import {dailyScreen, latestGame} from './open.js';
import {profileScreen} from './profile.js';
import {scoresScreen} from './scores.js';

type Entry = {readonly label: string; readonly detail: string; open(back: () => Screen): Next};

const KEYS: readonly KeyHint[] = [
	['arrows', 'choose'],
	['enter', 'open'],
	['?', 'help'],
	['q', 'quit'],
];

function resumeEntries(app: App): Entry[] {
	const games = app.settings.shelf.unfinished();
	const latest = latestGame(app, games);
	if (!latest) return [];
	// Another terminal may play on while the menu is open, so the shelf is read again on opening.
	const open = (): Screen => latestGame(app, app.settings.shelf.unfinished())?.open() ?? app.menu();
	const resume = {label: 'Resume', detail: `${titleOf(latest.position.record)}, ${standingOf(latest.position)}`, open};
	const list = {
		label: 'Saved games',
		detail: `${games.length} unfinished, to resume or discard`,
		open: () => gamesScreen(app),
	};
	return games.length > 0 ? [resume, list] : [resume];
}

function entriesOf(app: App): Entry[] {
	return [
		...resumeEntries(app),
		{
			label: 'Paintball',
			detail: 'Find your opponent, spare your partner',
			open: back => app.setup({game: 'paintball'}, back),
		},
		{
			label: 'Battleboats',
			detail: 'Sink a hidden fleet in few turns',
			open: back => app.setup({game: 'battleboats'}, back),
		},
		{
			label: 'Scout',
			detail: 'Paintball with a clue after every move',
			open: back => app.setup({game: 'paintball', scout: true}, back),
		},
		{
			label: 'Versus',
			detail: 'Battleboats against the computer',
			open: back => app.setup({game: 'battleboats', versus: 'normal'}, back),
		},
		{
			label: 'Daily board',
			detail: 'The same hidden fleet for everyone today',
			open: () => dailyScreen(app, {game: 'battleboats'}),
		},
		{label: 'Scores', detail: 'Your best games and statistics', open: back => scoresScreen(app, back)},
		{label: 'Checkoff', detail: 'Show every rule in under three minutes', open: () => demoScreen(app)},
		{label: 'Profile', detail: 'The name on the banner and the checkoff', open: back => profileScreen(app, back)},
		{label: 'Help', detail: 'Keys and rules', open: helpScreen},
		{label: 'Quit', detail: '', open: () => QUIT},
	];
}

type MenuPageProps = {readonly entries: readonly Entry[]; readonly selected: number; readonly notice?: string};

function MenuPage({entries, selected, notice}: MenuPageProps): ReactNode {
	const lines = entries.map(({label, detail}, index) => {
		const name = ` ${label.padEnd(14)}`;
		const text = clip(detail, 50);
		return index === selected ? `${tones.accent('▸')} ${tones.lit(name)}  ${text}` : `  ${name}  ${tones.quiet(text)}`;
	});
	return (
		<Page title="" notice={notice} keys={KEYS}>
			<Logo />
			<Box flexGrow={1} alignItems="center" paddingLeft={10}>
				<Lines lines={lines} />
			</Box>
		</Page>
	);
}

/** The first screen. */
export function menuScreen(app: App, selected = 0, entries: readonly Entry[] = entriesOf(app)): Screen {
	const here = (): Screen => menuScreen(app, selected);
	return {
		element: <MenuPage entries={entries} selected={selected} notice={profileNotice(app) ?? skippedNotice(app)} />,
		press(key) {
			const command = commandOf(key);
			const moved = moveInList(command, selected, entries.length);
			if (moved !== undefined) return menuScreen(app, moved, entries);
			return command === 'enter' ? entries[selected]?.open(here) : pressCommon(key, here);
		},
	};
}
