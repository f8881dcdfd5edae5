import {describe, expect, test} from 'vitest';
import {boat, driveGame, testApp} from '../support/screens.js';
import {KEY} from '../support/terminal.js';

const battle = options => driveGame({game: 'battleboats', boats: [boat(0, 0, 2, 'h'), boat(5, 5, 3, 'v')]}, options);
const field = options => driveGame({game: 'paintball', opponent: {x: 7, y: 3}, partner: {x: 2, y: 7}}, options);

describe('the grid', () => {
	test('starts with a bracketed cursor at 0 0', () => {
		expect(battle().text).toMatch(/Target 0 0 +Turns 0 +Sunk 0\/2.*│ 0 \[~\]~{27} │/s);
	});

	test.each([
		[KEY.left + KEY.up, '0 0'],
		['lllj', '3 1'],
		['lljjhk', '1 1'],
		[KEY.right.repeat(12), '9 0'],
		['\x1b[F\x1b[6~', '9 9'],
		['jjll\x1b[H', '0 2'],
		['jjll\x1b[5~', '2 0'],
	])('%j aims at %s', (keys, target) => expect(battle().press(keys).text).toContain(`Target ${target}`));

	test('shows a miss, a hit and the hull of a sunk boat', () => {
		const {text} = battle().press(' l l 5 5\rj');
		expect(text).toContain('│ 0 <X==X> · ~');
		expect(text).toContain(`│ 5 ${'~'.repeat(15)} X ~`);
		expect(text).toMatch(/Turns 4 +Sunk 1\/2.*<O==O==O> {2}<X==X>.*2 {3}1 0 {3}sunk/s);
	});

	test('warns of a cell that was tried', () => {
		expect(battle().press('j ').text).toContain('Already tried');
		expect(battle().press('j j').text).not.toContain('Already tried');
	});

	test('flashes a hit, and is then still', () => {
		const game = battle().press(' ');
		const flashing = game.styled;
		expect(game.wait().styled).not.toBe(flashing);
		expect(game.settle().screen.tickIn).toBeUndefined();
	});

	test('ignores every other key', () => {
		expect(battle().press('abcefgioprsuvwxyzAZ!/\t\x7f\x01').styled).toBe(battle().styled);
	});
});

describe('the typed field', () => {
	test('edits at the caret', () => {
		expect(battle().press(`:19${KEY.left} 2\x1b[3~`).text).toContain('Enter a location (x y): 1 2 ');
	});

	test('keeps refused text, to fix or to type over, at no cost', () => {
		expect(battle().press('3 q\r').text).toMatch(/Turns 0.*"3 q" is not a location.*\(x y\): 3 q/s);
		expect(battle().press('3 q\r\x7f4\r').text).toMatch(/Target 3 4 +Turns 1/);
		expect(battle().press('3 q\r6 7\r').text).toMatch(/Target 6 7 +Turns 1/);
	});

	test('closes on Escape', () => expect(battle().press('3\x1b').styled).toBe(battle().styled));
});

describe('Paintball', () => {
	test('opens with the banner, unless told not to', () => {
		expect(field().text).toMatch(/Name: +not set.*EUID: +abc0123.*E-mail:.*Department:.*Course:/s);
		expect(field({app: testApp({showBanner: false})}).text).not.toContain('EUID');
	});

	test('cuts only the longest values of a banner that cannot fit', () => {
		const profile = {
			name: 'n'.repeat(64),
			email: 'e'.repeat(64),
			course: 'c'.repeat(64),
			department: 'Computer Science and Engineering',
		};
		expect(field({app: testApp({profile})}).text).toMatch(/n….*Computer Science and +│.*Engineering.*Course: +c/s);
	});

	test('asks again after a bad location or letter, at no cost', () => {
		const game = field();
		expect(game.press('10 12\r').text).toMatch(/Tries 3.*Invalid Guess. Enter again/s);
		expect(game.press('2 4\rx').text).toMatch(/Tries 3.*Wrong choice. Enter O or P..*find your Partner:/s);
		expect(game.press('O').text).toMatch(/Tries 2.*You missed your opponent/s);
	});

	test.each(['opponent\r', 'Partner\r', 'O\r', 'opp\r'])('takes %j at the question as one move', word => {
		const {text} = field().press(`3 4\r${word}5 5\r`);
		expect(text).toMatch(/Target 5 5 +Tries 2 .*find your Partner:/s);
	});

	test('ends with the reason and both positions', () => {
		expect(field().press('2 7 o\r').text).toMatch(
			/\(O\).*Oops, you shot your partner.*Opponent at 7 3 +Partner at 2 7/s,
		);
		expect(field().press('olpjo').text).toContain("You've finished all tries. Game over.");
	});
});

test('the debug overlay draws what is hidden, with the shots, until it is closed', () => {
	const game = battle().press(' 9 9\rkd');
	expect(game.text).toMatch(/0 <X==O>~.*\/O\\.*~ · .*DEBUG.*seed test.*2 at 0 0 right 1\/2 hit.*3 at 5 5 down/s);
	expect(game.press('d').text).not.toMatch(/DEBUG|\/O\\/);
	expect(field({debug: true}).text).toMatch(/\(O\).*\(P\).*DEBUG.*Opponent at 7 3 hidden.*Partner at 2 7 hidden/s);
});

test('a held Enter does not dismiss the end screen, and n leads to a new game', () => {
	const game = battle().press(' l 5 5\rj j \r\r\r   ');
	expect(game.text).toContain('The total number of turns is 5.');
	expect(game.press('n\r').text).toMatch(/seed drawn-1.*Turns 0 +Sunk 0\/2/s);
});

test('help and the menu both return to the game as it was', () => {
	const before = battle().press('jj l').styled;
	expect(battle().press('jj l?').text).toContain('Keys');
	expect(battle().press('jj l?\x1b').styled).toBe(before);
	expect(battle().press('jj l\x1b').press('\r').styled).toBe(before);
	expect(battle().press('q').hasQuit).toBe(true);
});
