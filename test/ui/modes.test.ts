import {expect, test} from 'vitest';
import {boat, driveGame} from '../support/screens.js';

const battle = (setup, options) => driveGame({game: 'battleboats', ...setup}, options);
const footer = game => game.text.split('\n').at(-1).trim().replace(/ +/g, ' ');

test.each([
	['a repeat', '\rlh\r', 'already shot at 0 0'],
	['debug mode', 'd', 'Show what is hidden?'],
])('only an answer or Escape closes the question on %s', (_name, keys, question) => {
	const game = battle().press(keys);
	const asked = game.text;
	expect(asked).toContain(question);
	expect(footer(game)).toBe('y yes n no esc cancel');
	expect(game.press('3 4\rjt:\t').text).toBe(asked);
	for (const key of ['n', '\x1b']) expect(battle().press(keys).press(key).text).not.toContain(question);
	expect(game.press('q').hasQuit).toBe(true);
});

test("a salvo's footer names each key only while it works", () => {
	const game = battle({fleet: [2, 3], versus: 'easy', salvo: true}).press('a\r');
	expect(footer(game)).toMatch(/enter mark/);
	expect(footer(game)).not.toMatch(/f fire|u take back/);
	expect(footer(game.press('\rl\r'))).toMatch(/f fire u take back/);
});

test.each([
	{columns: 80, rows: 24, isPicture: true},
	{columns: 50, rows: 18},
	{columns: 40, rows: 14},
])('the debug list shows every boat or a sign of the rest in %j', window => {
	const boats = Array.from({length: 10}, (_, y) => boat(0, y, 2, 'h'));
	const {words} = battle({boats}, {debug: true, window}).press('\r');
	expect(words.match(/2 at 0 \d right/g)?.length === 10 || /… \d+ more rows/.test(words), words).toBe(true);
});
