import {expect, test} from 'vitest';
import {scoresScreen} from '../../source/app/start.js';
import {keysOf} from '../support/arbitraries.js';
import {deal, savedGames, shot} from '../support/deal.js';
import {fixturePath, home} from '../support/home.js';
import {run} from '../support/program.js';
import {drive, driveRecord, testApp} from '../support/screens.js';
import {launch} from '../support/terminal.js';

let clock = 1e12;

function stamped(record) {
	clock += 1000;
	const time = new Date(clock).toISOString();
	return {...record, startedAt: time, playedAt: time};
}

/** A game won in exactly this many turns. */
function won(seed, turns, {fleet = [3, 2], aids = []} = {}) {
	const record = deal({game: 'battleboats', fleet}, seed);
	const hits = record.layout.boats.flatMap(keysOf).map(key => ({x: Number(key[0]), y: Number(key[2])}));
	return stamped({...record, aids, moves: [...Array(turns - hits.length).fill({x: -1, y: 0}), ...hits].map(shot)});
}

function paintballGame(seed, person, intent) {
	const record = deal({game: 'paintball'}, seed);
	return stamped({...record, moves: [{...record.layout[person], intent}]});
}

function homeWith(records) {
	const made = home();
	for (const [index, record] of records.entries()) made.plant('finished', `${index}.json`, record);
	return {...made, app: testApp({saved: savedGames(made.folder)})};
}

const GAMES = [
	won('a', 20),
	won('b', 10, {fleet: [2, 3]}),
	won('c', 120),
	won('a', 5),
	won('d', 5, {aids: ['debug']}),
	won('e', 4, {fleet: [1]}),
	paintballGame('a', 'opponent', 'O'),
	paintballGame('b', 'opponent', 'P'),
	paintballGame('c', 'partner', 'O'),
	paintballGame('d', 'partner', 'O'),
];

test('--json gives each fleet its table, of ranked games only', () => {
	const {env, plant} = homeWith(GAMES);
	const damaged = plant('finished', 'damaged.json', '');
	const {battleboats, paintball, skipped} = JSON.parse(run('scores --json', '', {env}).stdout);
	expect(battleboats.map(table => table.fleet)).toEqual([[3, 2], [1]]);
	expect(battleboats[0]).toMatchObject({mode: 'solo', games: 3, unranked: 2, wins: 3, meanTurns: 50, accuracy: 0.1});
	expect(battleboats[0].best[0]).toEqual({turns: 10, accuracy: 0.5, seed: 'b', playedAt: GAMES[1].playedAt});
	expect(battleboats[0].best.map(game => game.turns)).toEqual([10, 20, 120]);
	expect(battleboats[0].histogram.filter(bin => bin.games > 0)).toEqual([
		{from: 1, to: 10, games: 1},
		{from: 11, to: 20, games: 1},
		{from: 101, to: null, games: 1},
	]);
	const losses = {'out-of-tries': 0, 'shot-partner': 2, 'alerted-opponent': 1};
	expect(paintball).toEqual([{mode: 'classic', games: 4, unranked: 0, wins: 1, losses}]);
	expect(skipped).toEqual([{file: damaged, reason: 'it is empty'}]);
});

test('the text and the screen show the same scores', () => {
	const {env, app} = homeWith(GAMES);
	const screen = drive(scoresScreen(app, app.menu)).settle();
	const {stdout} = run('scores', '', {env});
	for (const text of [stdout, screen.text]) {
		expect(text).toMatch(
			/fleet 3 2.*3 ranked games, mean 50.0 turns, accuracy 10%, 2 unranked.* 1 +10 +50% +2001-09-0\d +b/s,
		);
	}
	for (const text of [stdout, screen.press('k').text]) expect(text).toMatch(/1 won \(25%\).*shot the partner +2 [#■]/s);
});

test('an empty home has no scores, and says so', () => {
	const daily = {streak: 0, longestStreak: 0, days: []};
	expect(run('scores').stdout).toContain('No finished games yet');
	expect(JSON.parse(run('scores --json').stdout)).toEqual({
		battleboats: [],
		paintball: [],
		puzzle: [],
		skipped: [],
		daily,
		dailies: {battleboats: daily, puzzle: daily},
	});
});

/** Plays the record's moves by keys, and gives the end screen. */
function endScreen(app, record, keys = '') {
	const typed = record.moves.map(({x, y, intent = ''}) => `${x} ${y} ${intent}\r`).join('');
	const game = driveRecord({...record, moves: [], startedAt: undefined}, {app});
	return game.press(keys + typed).settle().words;
}

test.each([
	[won('new', 15), '', 'Rank 2 of 4, best 10'],
	[won('new', 6), '', 'Rank 1 of 4. Your best!'],
	[paintballGame('new', 'opponent', 'O'), '', 'Won 2 of 5 games'],
	[won('new', 6), 'dyd', 'Unranked debug mode'],
	[won('new', 6, {aids: ['fixed']}), '', 'Unranked a fixed layout'],
	[won('c', 6), '', 'Unranked a layout seen before'],
	[won('c', 7, {fleet: [3, 2, 1]}), '', 'Unranked a layout seen before'],
])('the end screen says where the game ranks: %#', (record, keys, wanted) => {
	expect(endScreen(homeWith(GAMES).app, record, keys)).toContain(wanted);
});

test('a layout is seen even if that game is unfinished or discarded', () => {
	for (const section of ['unfinished', 'seen']) {
		const {app, plant} = homeWith([]);
		plant(section, 'old.json', {...won('peek', 6), moves: [shot({x: 0, y: 0})]});
		expect(endScreen(app, won('peek', 5))).toContain('a layout seen before');
	}
});

test('a game split between two terminals stays unranked, however late the other copy is played', () => {
	const best = won('split', 5);
	const {env, plant} = homeWith([best]);
	plant('unfinished', 'copy.json', {
		...best,
		moves: [shot({x: -1, y: 0})],
		aids: ['debug'],
		playedAt: '2030-01-01T00:00:00.000Z',
	});
	expect(JSON.parse(run('scores --json', '', {env}).stdout).battleboats).toMatchObject([{games: 0, unranked: 1}]);
});

test('watching a record makes its layout seen, and adds no score', async () => {
	const {app, env} = homeWith([]);
	await (await launch(['replay', fixturePath('record-1-battleboats')], {env})).quit();
	expect(run('scores', '', {env}).stdout).toContain('No finished games');
	const same = deal({game: 'battleboats', boats: [{x: 0, y: 0, length: 3, vertical: true}]}, 'other');
	expect(endScreen(app, {...same, aids: [], moves: [0, 1, 2].map(y => ({x: 0, y}))})).toContain('a layout seen before');
});
