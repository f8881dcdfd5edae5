import {expect, test} from 'vitest';
import {boat, driveGame, testApp} from '../support/screens.js';

const SEA = {game: 'battleboats', boats: [boat(0, 0, 2, 'h'), boat(5, 5, 3, 'v')]};
const VERSUS = {...SEA, versus: 'easy'};
const FIELD = {game: 'paintball', opponent: {x: 7, y: 3}, partner: {x: 2, y: 7}};

const EFFECTS = [
	['a miss', SEA, '4 4\r'],
	['a hit', SEA, '0 0\r'],
	['a sinking', SEA, '0 0\r1 0\r'],
	['a shot and its reply', VERSUS, 'a\r0 0\r'],
	['paint', FIELD, 'o'],
];

test.each(EFFECTS)('%s moves for under 600 ms, after the move is saved, and leaves no timer', (_name, setup, keys) => {
	const app = testApp();
	const game = driveGame(setup, {app, window: {isPicture: true}}).press(keys);
	expect(app.saved.unfinished()).toHaveLength(1);
	const first = game.styled;
	let lasted = 0;
	for (; game.screen.tickIn > 0; game.wait()) lasted += game.screen.tickIn;
	expect(lasted).toBeGreaterThan(100);
	expect(lasted).toBeLessThan(600);
	expect(game.styled).not.toBe(first);
	expect(game.settle().screen.tickIn).toBeUndefined();
});

test.each(EFFECTS)('with motion off, %s is drawn once, as it ends', (_name, setup, keys) => {
	const app = testApp({settings: {look: 'text', motion: false, mouse: true}});
	const game = driveGame(setup, {app}).press(keys);
	expect(game.screen.tickIn ?? 0).toBe(0);
	expect(game.styled).toBe(driveGame(setup).press(keys).settle().styled);
});

test.each(['l', 'z', '3', '\r', 'd', '\t'])(
	'%j ends an effect at once, and does what it would have done after it',
	key => {
		const shot = () => driveGame(VERSUS).press('a\r0 0\r');
		const hurried = shot().wait().press(key);
		expect(hurried.screen.tickIn ?? 0).toBe(0);
		expect(hurried.styled).toBe(shot().settle().press(key).styled);
	},
);

test("the computer's shot lands a beat after the player's", () => {
	const game = driveGame(VERSUS).press('a\r0 0\r');
	expect(game.words).toContain('hit at 0 0');
	let waited = 0;
	for (; game.screen.tickIn > 0 && !game.words.includes('Easy miss'); game.wait()) waited += game.screen.tickIn;
	expect(waited).toBeGreaterThan(150);
	expect(game.screen.tickIn).toBeGreaterThan(0);
});

test('a sinking says which boat went down', () => {
	expect(driveGame(SEA).press('5 5\r5 6\r5 7\r').words).toMatch(/sunk at 5 7.*3-boat/);
});

test('a result in large letters is not repeated in small ones', () => {
	const {words} = driveGame(SEA, {window: {columns: 120, rows: 40, isPicture: true}}).press('5 5\r');
	expect(words).toContain('at 5 5');
	expect(words).not.toContain('hit at');
});
