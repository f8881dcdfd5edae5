import {describe, expect, test} from 'vitest';
import {boat, driveGame, testApp} from '../support/screens.js';
import {KEY} from '../support/terminal.js';

const battle = options => driveGame({game: 'battleboats', boats: [boat(0, 0, 2, 'h'), boat(5, 5, 3, 'v')]}, options);
const field = options => driveGame({game: 'paintball', opponent: {x: 7, y: 3}, partner: {x: 2, y: 7}}, options);

describe('the grid', () => {
	test('starts with a bracketed cursor at 0 0', () => {
		expect(battle().words).toContain('Target 0 0 Turns 0 Sunk 0/2');
		expect(battle().art[0]).toMatch(/^\[~\][~ ]{27}$/);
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
		const {art, words} = battle().press(' l l 5 5\rj');
		expect(art[0]).toMatch(/^<X==X>.·.[~ ]+$/);
		expect(art[5]).toMatch(/^[~ ]{15} X [~ ]+$/);
		expect(words).toMatch(/Turns 4 Sunk 1\/2.*<X==X>.*<O==O==O>.*2. sunk at 1 0/);
	});

	test('warns of a cell that was tried, but not straight after the shot', () => {
		expect(battle().press('j jk').text).toContain('Already tried');
		expect(battle().press('j ').text).not.toContain('Already tried');
		expect(battle().press('j j').text).not.toContain('Already tried');
	});

	test('ignores every other key', () => {
		expect(battle().press('abcefgioprsuvwxzAZ!/\t\x7f\x01').styled).toBe(battle().press('n').styled);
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

	test('closes on Escape', () => expect(battle().press('3\x1b').styled).toBe(battle().press('n').styled));
});

describe('Paintball', () => {
	test('opens with the banner, unless told not to', () => {
		const profile = {name: 'N', email: 'e@x', department: 'D', course: 'C'};
		expect(field({app: testApp({profile})}).words).toContain(
			'Name: N EUID: abc0123 E-mail: e@x Department: D Course: C',
		);
		expect(field().words).toMatch(/EUID: abc0123.*fills? in your banner/);
		expect(field({app: testApp({showBanner: false})}).text).not.toContain('EUID');
	});

	test.each([false, true])('wraps a long banner rather than cut it, with pictures %s', isPicture => {
		const profile = {
			name: 'n'.repeat(64),
			email: 'first.last@students.example.invalid',
			course: 'CSCE 1030',
			department: 'Computer Science and Engineering',
		};
		const shown = field({app: testApp({profile}), window: {isPicture}}).words.replaceAll(' ', '');
		for (const value of Object.values(profile)) expect(shown).toContain(value.replaceAll(' ', ''));
	});

	test('asks again after a bad location or letter, at no cost', () => {
		const game = field();
		expect(game.press('10 12\r').text).toMatch(/Tries 3.*Invalid Guess. Enter again/s);
		expect(game.press('2 4\rx').words).toMatch(/Tries 3.*Wrong choice. Enter O or P..*find your Partner:/s);
		expect(game.press('O').text).toMatch(/Tries 2.*You missed your opponent/s);
	});

	test.each(['opponent\r', 'Partner\r', 'O\r', 'opp\r'])('takes %j at the question as one move', word => {
		const {words} = field().press(`3 4\r${word}5 5\r`);
		expect(words).toMatch(/Target 5 5 +Tries 2 .*find your Partner:/s);
	});

	test('ends with the reason and both positions', () => {
		const {words, art} = field().press('2 7 o\r').settle();
		expect(words).toMatch(/Oops, you shot your partner/);
		expect([art[3].indexOf('(O)'), art[7].slice(6, 9)]).toEqual([21, expect.stringContaining('P')]);
		expect(words).not.toContain('hidden');
		expect(field().press('olpjo').words).toContain('finished all tries');
	});
});

test('the debug overlay draws what is hidden, with the shots, until it is closed', () => {
	const game = battle().press(' 9 9\rkdy');
	expect(game.words).toMatch(/seed test.*0 <X==O>.*\/O\\.*·.*DEBUG/);
	expect(game.press('d').text).not.toMatch(/DEBUG|\/O\\/);
	expect(field({debug: true}).words).toMatch(/\(O\).*\(P\).*DEBUG/);
});

test('a held Enter does not dismiss the end screen, and n leads to a new game', () => {
	const game = battle().press(' l 5 5\rj j \r\r\r   ');
	expect(game.words).toContain('All boats are sunk. The total number of turns is 5.');
	expect(game.press('n\r').text).toMatch(/seed drawn-1.*Turns 0 +Sunk 0\/2/s);
});

test('help and the menu both return to the game as it was', () => {
	const before = battle().press('jj l').styled;
	expect(battle().press('jj l?').text).toContain('Keys');
	expect(battle().press('jj l?\x1b').styled).toBe(before);
	expect(battle().press('jj l\x1b').press('\r').styled).toBe(before);
	expect(battle().press('q').hasQuit).toBe(true);
});

test('the end screen says once that the layout was fixed', () => {
	expect(
		battle()
			.press(' l 5 5\rj j ')
			.settle()
			.words.match(/fixed layout/g),
	).toHaveLength(1);
});

test('solo Battleboats asks about the board until a key answers', () => {
	expect(battle().words).toContain('Do you want to see the board?');
	for (const keys of ['y', 'n', 'l', '\r']) expect(battle().press(keys).words).not.toContain('Do you want');
	expect(battle().press('y').text).toContain('DEBUG');
	expect(battle().press('\r').text).toMatch(/Turns 1/);
});

test('a miss says when it was a repeat or off the board', () => {
	expect(battle().press('0 0\r0 0\r').words).toMatch(/Turns 2.*miss at 0 0: already shot/);
	expect(battle().press('-1 0\r').words).toContain('miss at -1 0: off the board');
});

test.each(['D4\r', 'C10\r', 'B4\r'])('%j spends no turn', keys => {
	for (const debug of [false, true]) expect(battle({debug}).press(keys).text).toContain('Turns 0');
});

test('Enter twice on a cell that was shot spends no turn', () => {
	expect(battle().press('\rlh\r\r').text).toContain('Turns 1');
});

test('an aid leaves a mark, and debug mode gets no grade', () => {
	const game = driveGame({game: 'battleboats'});
	expect(game.text).not.toContain('unranked');
	expect(game.press('ydl\r').text).toContain('unranked');
	expect(battle().press(' l 5 5\rj j ').settle().words).toMatch(/Par .*Aim /);
	expect(battle().press('yd l 5 5\rj j ').settle().words).toMatch(/^(?!.*Aim ).*All boats are sunk/);
});
