import {expect, test} from 'vitest';
import {deal, shot} from '../support/deal.js';
import {boat, driveGame, driveReplay, testApp} from '../support/screens.js';

const BOATS = [boat(0, 0, 2, 'h'), boat(5, 5, 3, 'v')];
const SMALL = {columns: 80, rows: 24, isPicture: true};
const WINDOWS = [SMALL, {}, {columns: 50, rows: 18}, {columns: 46, rows: 19}, {...SMALL, columns: 120, rows: 40}];

const battle = (setup = {}, window = SMALL) =>
	driveGame({game: 'battleboats', boats: BOATS, ...setup}, {debug: true, window});
const field = (debug = true) =>
	driveGame({game: 'paintball', opponent: {x: 1, y: 0}, partner: {x: 0, y: 1}}, {debug, window: SMALL});

/** The overlay's rows, from the top of its frame to the bottom. */
function overlayIn({text}) {
	const [frame = ''] = /╭ DEBUG.*?╯/s.exec(text) ?? [];
	return frame.match(/[╭│╰].*[╮│╯]/g)?.join('\n') ?? '';
}

function allPages(game) {
	const count = Number(/\/(\d+) s more/.exec(overlayIn(game))?.[1] ?? 1);
	return Array.from({length: count}, () => overlayIn(game.press('s'))).join('\n');
}

const boatsIn = text => new Set(text.match(/\d( at \d+ \d+[→↓]| +\d+ \d+ +(right|down))/g)).size;

test('in a short window the status and the result keep their rows', () => {
	expect(battle({}, {columns: 46, rows: 17}).press('0 0\r').text).toMatch(/Turns 1.*hit.*DEBUG/s);
});

test('the handout prompts for each move', () => {
	expect(field(false).press('3 3\ro').text).toMatch(/2 tries remaining.*Enter your guess:/s);
	expect(driveGame({game: 'battleboats', boats: BOATS}).press('3 3\r').text).toMatch(/miss.*Enter a location/s);
});

test("at 80×24 it has the handout's fog board with the cursor, and every boat with its hits", () => {
	const overlay = overlayIn(battle().press('0 0\r2 0\rj'));
	expect(overlay).toContain('│   0  1  2  3  4  5  6  7  8  9 │\n│0  X ~~~   ~~~~~~~~~~~~~~~~~~~~~│\n│1 ~~~~~~[~]~~~');
	expect(overlay).toMatch(/2 +0 0 +right X· .*3 +5 5 +down +··· /s);
});

test.each([
	['', 'here: hit'],
	['j', 'here: miss'],
	['\r', 'here again: miss'],
	['\rl', 'here: sunk'],
])('after %j it predicts a shot %s', (keys, result) =>
	expect(overlayIn(battle().press(keys))).toContain(`A shot ${result} `),
);

test.each(WINDOWS)('ten boats and the whole fog board can be seen in %j', window => {
	const pages = allPages(driveGame({game: 'battleboats', fleet: Array(10).fill(2)}, {debug: true, window}));
	expect(boatsIn(pages)).toBe(10);
	expect(pages.match(/│\d [~[\]]{30}/g)).toHaveLength(10);
});

test.each(WINDOWS)('a game against expert lists every boat in %j', window => {
	const game = driveGame({game: 'battleboats', versus: 'expert'}, {debug: true, window}).press('a\r');
	expect(boatsIn(allPages(game))).toBe(5);
});

test.each([8, 15])('a fog board of size %i has every cell', size => {
	const rows = allPages(battle({size: String(size)})).match(/│ ?\d+ [~[\]]+/g);
	expect(rows).toHaveLength(size);
	expect(rows.at(-1).split(' ').at(-1).length % size).toBe(0);
});

test('a salvo game has it', () => {
	expect(allPages(battle({versus: 'easy', salvo: true}).press('a\r'))).toMatch(/│9 ~~~.*5 5/s);
});

test('it grows with the window', () => {
	expect(overlayIn(battle({}, {...SMALL, columns: 200, rows: 55}))).toContain(`│9 ${'~'.repeat(60)}`);
});

test('Paintball marks both people, calls neither hidden, and keeps the banner outside the frame', () => {
	const game = field();
	expect(game.text).toMatch(/^ 0 .*O.*^ 1 .*P/ms);
	expect(game.text).toContain('abc0123');
	expect(game.text).not.toContain('hidden');
	expect(overlayIn(game)).toMatch(/^╭.*\n│O opponent +at 1 0 +│\n│P partner +at 0 1, not found +│\n╰.*╯$/);
});

test.each([
	['', 'O misses, P misses'],
	['l', 'O wins, P loses'],
	['j', 'O loses, P doubles'],
	['jp', 'O loses, P cheats'],
])('after %j in Paintball: %s', (keys, result) => expect(overlayIn(field().press(keys))).toContain(result));

test('Scout and the puzzle have it', () => {
	expect(overlayIn(driveGame({game: 'paintball', scout: true}, {debug: true}).press('o'))).toContain('O opponent');
	const pages = allPages(driveGame({game: 'puzzle', level: 'hard'}, {debug: true, window: SMALL}));
	expect(pages).toMatch(/your marks.*The answer here: (boat|water)/s);
	expect(boatsIn(pages)).toBe(10);
});

test('a replay has it, with all its pages', () => {
	const record = {...deal({game: 'battleboats'}, 'test'), moves: [shot({x: 0, y: 0})]};
	expect(boatsIn(allPages(driveReplay(record, testApp(), {columns: 46, rows: 19}).press('d')))).toBe(5);
});

test('d shows it on a result', () => {
	expect(overlayIn(field(false).press('lo').settle().press('d'))).toMatch(/at 1 0.*at 0 1/s);
	const won = battle().press('0 0\r1 0\r5 5\r5 6\r5 7\r').settle().press('d');
	expect(boatsIn(allPages(won))).toBe(2);
});

test('playing again keeps debug mode as d left it', () => {
	expect(field(false).press('dlo').settle().press('a').text).toContain('DEBUG');
	expect(field(true).press('dlo').settle().press('a').text).not.toContain('DEBUG');
});
