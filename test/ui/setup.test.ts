import {expect, test} from 'vitest';
import {drive, testApp} from '../support/screens.js';
import {KEY} from '../support/terminal.js';

const menu = settings => drive(testApp(settings).menu());
const form = settings => menu(settings).setUp('Battleboats', 'Alone');

test('the menu starts a mode at once, and s leads through its set-up', () => {
	expect(menu().choose('Paintball', 'Classic').text).toMatch(/PAINTBALL +seed drawn-1/);
	expect(form().press('\r').text).toMatch(/BATTLEBOATS +seed drawn-1.*Sunk 0\/5/s);
	expect(menu().press('q').hasQuit).toBe(true);
});

test('set-up takes a fleet and a seed, and the game then asks about the board', () => {
	const game = form().press(`2,2,1${KEY.down}quay\r`);
	expect(game.text).toContain('Do you want to see the board?');
	expect(game.press('y').text).toMatch(/seed quay.*Sunk 0\/3.*DEBUG/s);
});

test('set-up names a broken limit and keeps every answer', () => {
	const game = form().press('7 2\tquay\r');
	expect(game.text).toMatch(/▸ Boat lengths +7 2.*quay.*length is 1 to 6, not 7/s);
	expect(game.press('\x1b[H\x1b[3~6\r').text).toMatch(/seed quay.*Sunk 0\/2/s);
});

test('--seed and --debug fill in the first game and its set-up', () => {
	const flags = {seed: 'given', debug: true};
	for (const game of [form(flags).press('\r'), menu(flags).choose('Battleboats', 'Alone')])
		expect(game.text).toMatch(/seed given.*DEBUG/s);
});
