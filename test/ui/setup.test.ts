import {expect, test} from 'vitest';
import {drive, testApp} from '../support/screens.js';
import {KEY} from '../support/terminal.js';

const menu = settings => drive(testApp(settings).menu());

test('the menu leads through set-up to a game', () => {
	expect(menu().choose('Paintball').press('\r').text).toMatch(/PAINTBALL +seed drawn-1/);
	expect(menu().press('\r\r').text).toMatch(/BATTLEBOATS +seed drawn-1.*Sunk 0\/5/s);
	expect(menu().press('k\r').hasQuit).toBe(true);
});

test('set-up takes a fleet, a seed and the debug question', () => {
	const game = menu().press(`\r2,2,1${KEY.down}quay${KEY.down}`);
	expect(game.text).toContain('Do you want to see the board?');
	expect(game.press('y\r').text).toMatch(/seed quay.*Sunk 0\/3.*DEBUG/s);
});

test('set-up names a broken limit and keeps every answer', () => {
	const game = menu().press('\r7 2\tquay\r');
	expect(game.text).toMatch(/▸ Boat lengths +7 2.*quay.*length is 1 to 6, not 7/s);
	expect(game.press('\x1b[H\x1b[3~6\r').text).toMatch(/seed quay.*Sunk 0\/2/s);
});

test('--seed and --debug fill in the first set-up', () => {
	expect(menu({seed: 'given', debug: true}).press('\r\r').text).toMatch(/seed given.*DEBUG/s);
});
