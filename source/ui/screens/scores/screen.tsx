import type {Coroutine} from '../../../engine/coroutine.js';
import type {PastGame, ScoreBook} from '../../../saves/history.js';
import {type App, skippedNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import type {Help} from '../../help.js';
import {commandOf, moveInList, type Screen} from '../../screen.js';
import {Task, withTasks} from '../../task.js';
import {replayScreen} from '../replay/screen.js';
import {historyScreen} from './history.js';
import {ScoresPage} from './page.js';

const HELP: Help = {
	keys: [
		['arrows', 'choose a table'],
		['enter, 0-9', 'replay a best game'],
		['tab', 'list every game'],
	],
	rules: [
		{
			title: 'Ranking',
			lines: [
				'Your first game on a board is ranked,',
				'unless it had a hint, the heat map,',
				'debug mode or a fixed layout.',
			],
		},
	],
};

/** The index of the best game that a key selects: 1 to 9, 0 for the tenth, or Enter for the first. */
function placeFor(command: string): number | undefined {
	if (command === 'enter') return 0;
	return /^\d$/.test(command) ? (Number(command) + 9) % 10 : undefined;
}

/** How many of a table's latest games have their aim graded. */
const GRADED_GAMES = 12;

/** The aim grades of a table's latest ranked games, the earliest first. */
function* gradesOf(app: App, book: ScoreBook, index: number): Coroutine<string[]> {
	const grades: string[] = [];
	for (const game of book.tables[index]?.ranked?.slice(-GRADED_GAMES) ?? []) {
		const replay = book.replayOf(game);
		const end = replay?.at(replay.length);
		const reviewer = end && app.presenters(end.game).coach?.review?.(end.view);
		yield;
		if (typeof reviewer === 'object' && reviewer.quickGrade) grades.push(yield* reviewer.quickGrade());
	}
	return grades.filter(Boolean);
}

export function scoresScreen(app: App, back: () => Screen): Screen {
	const task = new Task(app.games.history.scores(app.launch.dailySeed()));
	const grades: Task<string[]>[] = [];
	let games: Task<PastGame[]> | undefined;

	/** The tables stay on screen until every game has been read. */
	function openHistory(tables: () => Screen): Screen {
		games ??= new Task(app.games.history.games());
		if (games.result) return historyScreen(app, games.result, tables, back);
		return withTasks(tables(), [games], () => openHistory(tables));
	}

	function at(selected: number): Screen {
		const here = (): Screen => at(selected);
		const tables = task.result?.tables;
		if (task.result) grades[selected] ??= new Task(gradesOf(app, task.result, selected));
		const screen: Screen = {
			element: (
				<ScoresPage tables={tables} selected={selected} grades={grades[selected]?.result} notice={skippedNotice(app)} />
			),
			update(key) {
				if (key.name === 'tab' && tables?.length) return openHistory(here);
				const game = tables?.[selected]?.best?.games[placeFor(commandOf(key)) ?? -1];
				const replay = game && task.result?.replayOf(game);
				if (replay) return replayScreen(app, replay, false, here);
				const moved = key.name === 'pick' ? key.index : moveInList(commandOf(key), selected, tables?.length || 1);
				return moved === undefined ? pressCommon(app, key, here, back, HELP) : at(moved);
			},
		};
		return withTasks(screen, [task, grades[selected]], here);
	}

	return at(0);
}
