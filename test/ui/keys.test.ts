import {describe, expect, test, vi} from 'vitest';
import {Store} from '../../source/ui/store.js';
import {boat, driveGame, testApp} from '../support/screens.js';

const PEOPLE = {game: 'paintball', opponent: {x: 7, y: 3}, partner: {x: 2, y: 7}};

const ranked = options => driveGame({game: 'battleboats', fleet: [3, 2]}, options);
const field = () => driveGame(PEOPLE);

describe('the same key, sent another way', () => {
	test.each([
		['Caps Lock', 'LLJ\r', '2 1'],
		['the keypad', '\x1bOs \x1bOt\x1bOM', '3 4'],
		["an input method's wide digits", '３　４\r', '3 4'],
		['two digits together', '44\r', '4 4'],
	])('%s fires', (_name, keys, cell) => expect(ranked().press(keys).words).toContain(`Target ${cell} Turns 1`));

	test('Caps Lock hints, answers and quits', () => {
		expect(ranked().press('T').settle().words).toContain('Hint');
		expect(field().press('O').words).toContain('Tries 2');
		expect(ranked().press('Q').hasQuit).toBe(true);
	});

	test('a letter of another alphabet says, once, that keys need a Latin layout', () => {
		const store = new Store(field().settle().screen, {window: () => ({columns: 80, rows: 24, isPicture: false})});
		const noticeAfter = text => {
			store.press({name: 'text', text});
			return store.getFrame().window.notice;
		};
		expect([...'éдlй'].map(noticeAfter)).toEqual([undefined, expect.stringContaining('Latin'), undefined, undefined]);
	});
});

describe('one intention is one shot', () => {
	test('a held Enter fires once, and says so', () => {
		expect(ranked().press('\r'.repeat(30)).words).toMatch(/Turns 1 .*just tried 0 0/);
	});

	test("a held o is one of Paintball's tries", () => expect(field().press('oooo').words).toContain('Tries 2'));

	test('a typed repeat is meant', () => expect(ranked().press('\r0 0\r').words).toContain('Target 0 0 Turns 2'));

	test('Enter asks before a repeat, which costs a turn if it is meant', () => {
		const keys = '\rlh\r';
		expect(ranked().press(keys).words).toMatch(/Turns 1.*already shot at 0 0/);
		expect(ranked().press(`${keys}n`).words).toContain('Target 0 0 Turns 1');
		expect(ranked().press(`${keys}y`).words).toContain('Target 0 0 Turns 2');
	});

	test('a double click on the aimed cell fires once', () => {
		expect(ranked().clickCell(3, 4).clickCell(3, 4).clickCell(3, 4).words).toContain('Target 3 4 Turns 1');
	});
});

describe('a stray key does no harm', () => {
	test.each(['wasd', 'd4', 'dd', 'd\r', 'dn', 'd\x1b'])('%j leaves a ranked game hidden and ranked', keys => {
		const app = testApp();
		expect(ranked({app}).press(keys).words).not.toContain('DEBUG');
		expect(app.games.current.match.snapshot).toMatchObject({isAided: false, turns: 0});
	});

	test('d asks, and y goes on', () => {
		expect(ranked().press('d').words).toMatch(/unranked.*y yes/);
		expect(ranked().press('dy').words).toContain('DEBUG');
	});

	test('d does not ask in an unranked game, or with --debug', () => {
		expect(ranked().press('md').words).toContain('DEBUG');
		expect(driveGame({game: 'battleboats', boats: [boat(0, 0, 1, 'h')]}).press('d').words).toContain('DEBUG');
		expect(ranked({app: testApp({debug: true})}).press('d').words).toContain('DEBUG');
	});

	test.each(['t', 'm'])('%s asks until told not to, and always on the daily', key => {
		const app = testApp({settings: {look: 'text'}});
		expect(ranked({app}).press(key).words).toMatch(/will be unranked.*y yes n no a always/);
		expect(app.games.current.match.snapshot.isAided).toBe(false);
		app.settings = {...app.settings, warnOfAids: false};
		const {words} = ranked({app, seed: 'other'}).press(key);
		expect(words).toContain('unranked');
		expect(words).not.toContain('y yes');

		const daily = driveGame({game: 'battleboats'}, {app, seed: app.launch.dailySeed(), isDaily: true});
		expect(daily.press(key).words).toMatch(/will be unranked.*y yes/);
		daily.press('n');
		expect(app.games.current.match.snapshot.isAided).toBe(false);
		expect(daily.press(`${key}y`).settle().words).toContain('Chance of a hit');
	});

	test('a location as other games write it spends no turn, and is explained', () => {
		expect(ranked().press('C10\r').words).toMatch(/Turns 0.*two numbers, x y/);
	});

	test('only a cell aimed by a click fires on a click', () => {
		expect(ranked().clickCell(0, 0).words).toContain('Turns 0');
		expect(ranked().clickCell(1, 0).press('hl').clickCell(1, 0).words).toContain('Turns 0');
	});
});

test("after an answer's letter, l aims and Enter asks again", () => {
	expect(field().press('\rol').settle().press('\r').words).toMatch(/Target 1 0 Tries 2.*find your Partner:/);
});

test('the footer says what to press to type a location, and that opens the field', () => {
	expect(ranked({window: {columns: 120, rows: 40}}).words).toContain('0-9 type x y');
	expect(ranked().press('4').words).toContain('(x y): 4');
});

describe("Scout's hint, before it is ready", () => {
	const scout = () => driveGame({...PEOPLE, scout: true}).press('o');

	/** Presses keys on a clock so quick that each slice of work is one step. */
	function hurry(keys) {
		const game = scout();
		let now = 0;
		const clock = vi.spyOn(performance, 'now').mockImplementation(() => {
			now += 2;
			return now;
		});
		game.press(keys);
		clock.mockRestore();
		return game;
	}

	test('keeps no key waiting, and those typed after t act on the suggested cell', () => {
		const game = hurry('to');
		expect(game.words).toMatch(/Target 0 0 Tries 2.*Thinking/);
		const patient = scout().press('t').settle();
		expect(patient.words).not.toContain('Target 0 0');
		expect(game.settle().styled).toBe(patient.press('o').settle().styled);
	});

	test('is cancelled by an arrow, which acts at once', () => {
		const game = hurry('to\x1b[B');
		expect(game.words).toContain('Target 0 1 Tries 2');
		expect(game.settle().words).toContain('Target 0 1 Tries 2');
	});
});

test('the debug key is in the footer, but not of the daily or a game with a friend', () => {
	const window = {columns: 120};
	const daily = driveGame({game: 'battleboats'}, {window, seed: '2026-01-02'});
	const friends = driveGame({game: 'battleboats', fleet: [1], versus: 'friend'}, {window}).press('y\r\r'.repeat(2));
	expect(ranked({window}).words).toContain('d debug');
	for (const {words} of [daily, friends]) expect(words).toMatch(/^(?!.*debug).*enter fire/);
});
