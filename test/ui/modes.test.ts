import {expect, test} from 'vitest';
import {driveGame} from '../support/screens.js';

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
