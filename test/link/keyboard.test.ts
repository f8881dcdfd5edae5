import {expect, test} from 'vitest';
import {deal} from '../support/deal.js';
import {run} from '../support/program.js';
import {boat, drive, driveRecord, testApp} from '../support/screens.js';

const RECORD = deal({game: 'battleboats', fleet: [2, 1], versus: 'friend'}, 'test');

/** Keys that place a boat at 0 0, across or down, and another this far down the first column. */
const placing = (turn, down) => `y${turn}\r${'j'.repeat(down)}\r\r`;

/** The frames from the first fleet's placing on, with a try at each key that shows something. */
function framesOf(first, second, window) {
	const game = driveRecord(RECORD, {window, debug: true}).press(first);
	const frames = [game.styled, game.press('y').styled];
	game.press(second.slice(1));
	for (const keys of ['', '0 0\r', '0 0\rdytm', '7 7\r\t', '8 8\rdy']) frames.push(game.press(keys).styled);
	frames.push(game.settle().styled);
	expect(game.words).toContain('Player 1, your turn');
	return frames;
}

test.each([
	{columns: 80, rows: 23, isPicture: false},
	{columns: 100, rows: 24, isPicture: true},
])('once placed, neither fleet has any bearing on what is drawn, in %j', window => {
	expect(framesOf(placing('', 4), placing('r', 5), window)).toEqual(framesOf(placing('r', 6), placing('', 3), window));
});

test('the set-up form asks for neither a seed nor debug mode', () => {
	const form = drive(testApp().menu()).setUp('A friend', 'One keyboard');
	expect(form.words).not.toMatch(/Seed|see the board/);
	expect(form.press('\r').words).toContain('Player 1, place your fleet.');
});

test('a held Enter stops at the curtain between the two fleets', () => {
	const game = driveRecord(RECORD).press(`${placing('', 4)}\r\r\r`);
	expect(game.words).toContain('Player 2, place your fleet. Player 1, look away.');
});

test('resigning asks first, shows both fleets, and the other starts the rematch', () => {
	const moves = [
		{kind: 'place', boats: [boat(0, 0, 2), boat(5, 5, 1)]},
		{seat: 1, kind: 'place', boats: [boat(0, 0, 2), boat(6, 6, 1)]},
	];
	const game = driveRecord({...RECORD, moves}).settle();
	expect(game.press('x').words).toContain('Resign this game?');
	expect(game.press('n').text).not.toMatch(/0 <O==O>/);
	expect(game.press('xy').settle().words).toMatch(/Player 1 resigned\. Player 2 won\./);
	expect(game.text).toMatch(/0 <O==O>.*0 <O==O>/);
	expect(game.press(`a${placing('', 4)}${placing('', 4)}`).words).toContain('Player 2, your turn');
});

test('plain mode pushes each fleet off the screen, and prints neither again before the end', () => {
	const after = fleets => {
		const {stdout} = run('battleboats --versus friend --fleet 2,1 --debug', `${fleets}\n0 0\n0 0\n7 7\nresign\n`);
		const parts = stdout.split(/\n{60,}/);
		expect(parts).toHaveLength(3);
		return parts[2].split('Player 2 resigned. Player 1 won.');
	};
	const [one, another] = [after('0 0 h 5 5 h 0 0 v 6 6 h'), after('0 0 v 4 4 h 0 0 h 3 3 h')];
	expect(one[0]).toContain('Player 2 shoots at 0 0: hit');
	expect(one[0]).toBe(another[0]);
	expect(one[1]).not.toBe(another[1]);
});
