import {expect, test} from 'vitest';
import {fixture} from '../support/home.js';
import {boat, driveGame, driveReplay, testApp} from '../support/screens.js';
import {KEY} from '../support/terminal.js';

function twoGames() {
	const app = testApp();
	driveGame({game: 'battleboats'}, {app}).press('4 4\r');
	// Games are ordered by the millisecond in which they were last played.
	for (const now = Date.now(); Date.now() === now; );
	const game = driveGame({game: 'paintball', opponent: {x: 9, y: 9}, partner: {x: 8, y: 8}}, {app}).press('o\x1b');
	return {game, saved: app.saved};
}

test('a new game leaves the old one in the list, to resume', () => {
	const {game} = twoGames();
	expect(game.text).toMatch(/Resume +Paintball, turn 2.*s saved games/s);
	expect(game.press('sj').words).toMatch(/Paintball.*▸[^A-Z]*Battleboats.*Turns 1.*seed test/);
	expect(game.art[4].slice(12, 15)).toMatch(/.[·X]./);
	expect(game.press('\r').text).toMatch(/BATTLEBOATS.*Target 4 4 +Turns 1/s);
});

test('discarding asks first, and takes only the chosen game', () => {
	const {game, saved} = twoGames();
	expect(game.press('sx').text).toContain('Discard this game?');
	game.press('\r');
	expect(saved.unfinished()).toHaveLength(2);
	expect(game.press('xy\x1b').text).toMatch(/Resume +Battleboats, turn 2/);
	expect(saved.unfinished()).toHaveLength(1);
	expect(game.press('sxy').text).not.toContain('Resume');
});

test("the daily board uses the day's seed, and carries on a game already begun", () => {
	const app = testApp({dailySeed: () => 'test'});
	const menu = driveGame({game: 'battleboats', fleet: [2]}, {app}).press('-1 0\r-1 0\r\x1b');
	expect(menu.choose('Battleboats', 'Daily board').press('4 4\r').text).toMatch(/seed test.*Turns 1 +Sunk 0\/5/s);
	expect(menu.press('\x1b').choose('Battleboats', 'Daily board').text).toContain('Turns 1');
});

const replay = () => driveReplay(fixture('record-1-battleboats'));

test('a replay steps, rewinds and jumps, hiding the boats unless asked', () => {
	const show = replay();
	expect(show.text).toMatch(/REPLAY 0\/6.*Turns 0/s);
	expect(show.press(KEY.right.repeat(3) + KEY.left).words).toMatch(/REPLAY 2\/6.*hit at 0 0/s);
	expect(show.text).not.toContain('|O|');
	expect(show.press('d').text).toMatch(/\|O\|.*DEBUG/s);
	expect(show.press('d\x1b[F\r').words).toMatch(/REPLAY 6\/6.*All boats are sunk. The total number of turns is 6/s);
	expect(show.press('\x1b[H\x7f').styled).toBe(replay().styled);
});

test('a replay plays itself to the end and stops, or pauses on the way', () => {
	expect(replay().press('a').settle().text).toContain('REPLAY 6/6');
	const show = replay().press('a');
	while (show.screen.tickIn === 0) show.wait();
	expect(show.wait().press('a').settle().text).toContain('REPLAY 1/6');
});

test('the end screen leads to its replay, and back', () => {
	const game = driveGame({game: 'battleboats', boats: [boat(0, 0, 1, 'h')]}).press('\rr');
	expect(game.text).toContain('REPLAY 0/1');
	expect(game.press('\x1b').text).toContain('All boats are sunk');
});
