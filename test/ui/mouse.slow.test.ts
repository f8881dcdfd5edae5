import {expect, test} from 'vitest';
import {keysOf} from '../support/arbitraries.js';
import {deal} from '../support/deal.js';
import {fixture} from '../support/home.js';
import {drive, driveGame, driveReplay, testApp} from '../support/screens.js';
import {click} from '../support/terminal.js';

const [WHEEL_UP, WHEEL_DOWN] = ['\x1b[<64;1;1M', '\x1b[<65;1;1M'];

const menu = (app = testApp()) => drive(app.menu());
const twice = (game, {x, y}) => game.clickCell(x, y).clickCell(x, y);

function sinkAll(game, setup, seed) {
	for (const key of deal(setup, seed).layout.boats.flatMap(keysOf)) {
		const [x, y] = key.split(',').map(Number);
		twice(game, {x, y});
	}
	return game.settle();
}

test('the daily board is won, replayed and left by mouse alone', () => {
	const game = sinkAll(menu().click('Battleboats').click('Daily board'), {game: 'battleboats'}, '2026-01-02');
	expect(game.words).toMatch(/All boats are sunk. The total number of turns is 17/);
	expect(game.click('r replay').click('step').words).toContain('REPLAY 1/17');
	expect(game.click('esc back').click('practice').words).toMatch(/DAILY BOARD, PRACTICE.*Turns 0/);
	expect(game.click('q quit').hasQuit).toBe(true);
});

test('Versus is set up, placed and won by mouse alone', () => {
	const game = menu()
		.click('Battleboats')
		.press(WHEEL_DOWN.repeat(2))
		.click('s set up')
		.click(/easy/i)
		.click('Enter to start');
	twice(game.press(click(0, 0, 2)), {x: 9, y: 2});
	expect(game.words).toMatch(/✓ \S+ 9 2 down/);
	twice(game.click('rotate'), {x: 1, y: 1});
	expect(game.words).toMatch(/✓ \S+ 1 1 right/);
	game.click('at random').click('enter start');
	expect(sinkAll(game, {game: 'battleboats', versus: 'easy'}, 'drawn-1').words).toMatch(/VS EASY.*You won/);
});

test.each(['Classic', 'Scout'])('%s is won by mouse alone', label => {
	const {opponent, partner} = deal({game: 'paintball', scout: label === 'Scout'}, 'drawn-1').layout;
	const game = menu().click('Paintball').click(label);
	expect(twice(game, partner).click('find the partner').words).toContain('You found your partner.');
	expect(twice(game, opponent).click('attack the opponent').words).toContain('You won');
});

test.each([
	['i profile', /▸ Name/],
	['Scores', /No finished games/],
	['Settings', /▸ Look/],
	['Help', /Keys/],
])('the menu opens %s on a click, and the footer leads back', (label, wanted) => {
	const game = menu().click(label).settle();
	expect(game.words).toMatch(wanted);
	expect(game.click('esc back').words).toContain('Checkoff');
});

test("a form's fields and answers, and a question's answers, take a click", () => {
	const game = menu()
		.click('Battleboats')
		.click('s set up')
		.click('Seed')
		.press('quay')
		.click('Yes')
		.click('enter start');
	expect(game.words).toMatch(/APART seed quay/);
	const asked = () => driveGame({game: 'battleboats'}).click('d debug');
	expect(asked().click(' yes').words).toContain('DEBUG');
	expect(asked().click(/(?<=n +)no\b/).words).not.toMatch(/DEBUG|unranked/);
});

test('saved games are discarded and resumed by mouse', () => {
	const app = testApp();
	for (const seed of ['one', 'two']) driveGame({game: 'battleboats'}, {app, seed}).press('\r');
	const game = menu(app).click('s saved games').click('x discard').click(/\by\b/);
	expect(app.saved.unfinished()).toHaveLength(1);
	expect(game.click('enter resume').words).toContain('Target 0 0 Turns 1');
});

test('the wheel scrolls a list, and steps a replay', () => {
	expect(menu().press(WHEEL_UP + WHEEL_DOWN.repeat(2)).words).toContain('▸ Puzzle');
	const show = driveReplay(fixture('record-1-battleboats'));
	expect(show.press(WHEEL_DOWN.repeat(3) + WHEEL_UP).words).toContain('REPLAY 2/6');
});

test('the smallest window keeps the keys of the menu that a mouse has no other way to reach', () => {
	const small = menu().resize({columns: 40, rows: 14}).press(WHEEL_DOWN.repeat(2));
	expect(small.words).toMatch(/s set up.*i profile/);
});

test.each([{game: 'battleboats'}, {game: 'paintball', scout: true}])(
	'at 80 columns, a click leaves %j for the menu',
	setup => {
		expect(driveGame(setup).click('esc menu').words).toContain('Checkoff');
	},
);
