import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {exitSummary} from '../../source/app/start.js';
import {finish} from '../../source/engine/coroutine.js';
import {cellsOf} from '../../source/games/battleboats/rules/placement.js';
import {solverTurns} from '../../source/games/battleboats/solver/play-out.js';
import {dailyOf} from '../../source/saves/scores/daily.js';
import {readResults} from '../../source/saves/scores/result.js';
import {deal, savedGames} from '../support/deal.js';
import {home} from '../support/home.js';
import {run} from '../support/program.js';
import {drive, driveGame, driveRecord, testApp} from '../support/screens.js';
import {launch} from '../support/terminal.js';

beforeEach(() => vi.useFakeTimers({toFake: ['Date'], now: new Date('2026-01-02T22:00:00Z')}));
afterEach(() => vi.useRealTimers());

const today = () => new Date().toISOString().slice(0, 10);
const hitsOf = ({layout}) => layout.boats.flatMap(cellsOf);
const typed = cells => cells.map(({x, y}) => `${x} ${y}\r`).join('');
const winning = (seed, setup = {}) => typed(hitsOf(deal({game: 'battleboats', ...setup}, seed)));
const menu = saved => drive(testApp({saved, dailySeed: today}).menu());
const openDaily = saved => menu(saved).choose('Battleboats', 'Daily board');

test('the daily is named, reopens on its result, and is practice after that', () => {
	const {saved} = testApp();
	const first = openDaily(saved);
	expect(first.words).toMatch(/DAILY BOARD 2026-01-02.*your first finished game counts/);
	expect(first.press(`-1 0\r${winning(today())}`).settle().words).toMatch(
		/turns is 18.*Streak ■( ·){6} 1 day.*Next board at \d\d:\d\d/,
	);

	const again = openDaily(saved).settle();
	expect(again.words).toMatch(/DAILY BOARD.*turns is 18.*Streak/s);
	expect(again.press('a').words).toMatch(/DAILY BOARD, PRACTICE.*Turns 0/s);
	expect(again.press(winning(today())).settle().words).toMatch(/turns is 17.*Unranked/s);
	expect(openDaily(saved).settle().words).toContain('turns is 18');

	vi.setSystemTime(new Date('2026-01-03T00:00:01Z'));
	const next = openDaily(saved).press(winning(today())).settle();
	expect(next.words).toContain('Streak ■ ■ · · · · · 2 days');
	expect(menu(saved).choose('Scores').settle().press('j').text).toMatch(/Streak 2 days.*12-29( +\.){4} +18 +17/s);
});

test.each([
	['by its seed, days early, is not', '2026-01-02', 'Turns 0', []],
	['on a clock that ran ahead is', '2026-01-09', 'turns is 17', [{date: '2026-01-09'}]],
])('a board played %s the result, on the daily and in the scores alike', (_name, clock, shown, days) => {
	const {saved} = testApp();
	for (const [date, seed] of [
		[clock, '2026-01-09'],
		['2026-01-03', 'other'],
	]) {
		vi.setSystemTime(new Date(date));
		driveGame({game: 'battleboats'}, {app: testApp({saved}), seed}).press(winning(seed));
	}
	vi.setSystemTime(new Date('2026-01-09T12:00:00Z'));
	expect(openDaily(saved).settle().words).toContain(shown);
	expect(dailyOf(finish(readResults(saved)), today()).days).toMatchObject(days);
});

test("an aid asks first on the daily, even yesterday's or under --debug, and not in another game of its seed", () => {
	const after = (keys, setup, options) => driveGame(setup, {seed: today(), ...options}).press(keys).words;
	expect(after('t', {game: 'battleboats'}, {seed: '2026-01-01'})).toContain('Take a hint?');
	expect(after('d', {game: 'battleboats'}, {app: testApp({debug: true})})).toContain('Show what is hidden?');
	expect(after('t', {game: 'paintball'})).not.toContain('Take a hint?');
});

test('scores show the streak and the calendar, on screen, as text and as JSON', () => {
	vi.useRealTimers();
	const {env, folder} = home();
	const saved = savedGames(folder);
	const date = today();
	openDaily(saved).press(winning(date));
	expect(menu(saved).choose('Scores').settle().press('j').text).toMatch(/Streak 1 day.*Week +Mo.* 17/s);
	expect(run('scores', '', {env}).stdout).toMatch(/Daily board\n1 day played. Streak 1 day.\nWeek/);
	expect(JSON.parse(run('scores --json', '', {env}).stdout).daily).toEqual({
		streak: 1,
		longestStreak: 1,
		days: [{date, turns: 17, onTime: true}],
	});
});

/** What `c` copies from a finished game. */
function copiedFrom(game, app) {
	app.copy = vi.fn();
	game.settle().press('c');
	return app.copy.mock.lastCall[0];
}

function sharedAfter(record, cells, app = testApp()) {
	return copiedFrom(driveRecord(record, {app}).press(typed(cells)), app);
}

test("the menu shows how the daily stands, and then today's result and the streak", () => {
	const {saved} = testApp();
	expect(menu(saved).settle().words).toMatch(/Battleboats today's board: not started Paintball/);
	openDaily(saved).press('-1 0\r');
	expect(menu(saved).settle().words).toMatch(/Resume Daily board, turn 2.*today's board: in progress/);
	openDaily(saved).press(winning(today()));
	expect(menu(saved).settle().words).toContain("today's board: ✓ done streak 1");
	expect(menu(saved).choose('Battleboats').settle().words).toMatch(/Daily board ✓ 18 turns, par \d+ streak 1/);
	vi.setSystemTime(new Date('2026-01-03T00:00:01Z'));
	expect(menu(saved).settle().words).toContain("today's board: not started streak 1");
});

test.each([
	[false, '🟦🟨🟨🟨🟨🟥🟨🟨🟨🟥🟨🟨  \n🟥🟨🟨🟥🟨🟥'],
	[true, 'oxxxxXxxxXxx  \nXxxXxX'],
])("the daily's text has the day, par, aim, the streak and a mark for each shot, with ASCII %s", (isAscii, marks) => {
	const app = Object.assign(testApp(), {isAscii});
	const record = deal({game: 'battleboats'}, today());
	const par = finish(solverTurns(record.layout.boats));
	const game = drive(app.menu())
		.choose('Battleboats', 'Daily board')
		.press(`-1 0\r${winning(today())}`);
	const [, grade] = /Aim (\S+)/.exec(game.settle().words);
	expect(copiedFrom(game, app)).toBe(
		`Blindshot daily board 2026-01-02  \n18 turns, par ${par}, aim ${grade}, streak 1  \n${marks}`,
	);
});

test('a daily that was begun, discarded and played again is shared as a second try', () => {
	const app = testApp();
	const game = drive(app.menu()).choose('Battleboats', 'Daily board').press('4 4\r\x1b').point('Resume').press('sxy');
	vi.setSystemTime(new Date('2026-01-02T22:01:00Z'));
	expect(copiedFrom(game.choose('Battleboats', 'Daily board').press(winning(today())), app)).toContain(
		'2026-01-02 (second try)',
	);
});

test.each([false, true])("Paintball's text reads the same as Markdown, with ASCII %s", isAscii => {
	const app = Object.assign(testApp(), {isAscii});
	const lines = copiedFrom(driveGame({game: 'paintball'}, {app}).press('ololo'), app).split('  \n');
	expect(lines).toHaveLength(4);
	expect(lines[2]).toBe(isAscii ? 'ooo' : '🟦🟦🟦');
	for (const line of lines) expect(line).not.toMatch(/^[-=#>*+_\s]|\n/);
});

test('two layouts with the same results share the same text', () => {
	const records = Array.from({length: 30}, (_, index) => ({
		...deal({game: 'battleboats'}, '2026-01-02'),
		layout: deal({game: 'battleboats'}, `layout ${index}`).layout,
	}));
	const solver = records.map(({layout}) => finish(solverTurns(layout.boats)));
	const second = solver.findIndex((turns, index) => solver.indexOf(turns) < index);
	const [a, b] = [records[solver.indexOf(solver[second])], records[second]];
	expect(a.layout).not.toEqual(b.layout);
	const texts = [a, b].map(record => sharedAfter(record, [{x: -1, y: 0}, ...hitsOf(record)]));
	// The aim grade depends on where the shots went, but names no cell.
	const [one, another] = texts.map(text => text.replace(/aim \S+/, ''));
	expect(one).toBe(another);
	expect(one).toContain(`18 turns, par ${solver[second]}`);
});

test("another game's result has the command that deals its board", () => {
	const record = deal({game: 'battleboats', fleet: [3, 2], size: '8', apart: true}, "it's mine");
	const command = sharedAfter(record, hitsOf(record)).split('\n').at(-1);
	expect(command).toBe("`blindshot battleboats --fleet 3,2 --size 8 --apart --seed 'it'\\''s mine'`");
	const answers = `n ${typed(hitsOf(record))}`;
	expect(
		run(['battleboats', '--fleet', '3,2', '--size', '8', '--apart', '--seed', "it's mine"], answers).stdout,
	).toContain('turns is 5.');
});

test('a hinted result says so, and a given layout has none to share', () => {
	const app = testApp();
	driveGame({game: 'battleboats', fleet: [2]}, {app}).press(`m${winning('test', {fleet: [2]})}`);
	expect(exitSummary(app).lines.join('\n')).toContain('Blindshot Battleboats (with help)');
	const fixed = driveGame({game: 'paintball', opponent: {x: 0, y: 0}}, {app})
		.press('o')
		.settle();
	expect(fixed.text + exitSummary(app).lines.join()).not.toMatch(/copy|Blindshot/);
});

test('c copies the result with OSC 52, and it stays in the shell', async () => {
	vi.useRealTimers();
	const game = await launch('battleboats --fleet 2 --seed share');
	await game.press(winning('share', {fleet: [2]}), 'copy');
	await game.press('c', 'Copied');
	const copied = Buffer.from(/\x1b\]52;c;([\w+/=]+)/.exec(game.raw)[1], 'base64').toString();
	expect(copied).toMatch(
		/^Blindshot Battleboats {2}\n2 turns, par \d+, aim \S+ {2}\n🟨🟥 {2}\n`blindshot battleboats --fleet 2 --seed share`$/,
	);
	await game.quit();
	expect(game.raw).toContain(copied.replaceAll('\n', '\r\n'));
});
