import {expect, test} from 'vitest';
import {loadSuite} from '../../source/checkoff/suite.js';
import {startDemo} from '../../source/ui/start.js';
import {buildWithFault} from '../support/faulty.js';
import {drive, testApp} from '../support/screens.js';
import {KEY, launch} from '../support/terminal.js';

const SUITES = {all: await loadSuite(), battleboats: await loadSuite('battleboats')};
const demo = (suite = 'all') => drive(startDemo(testApp(), SUITES[suite]));
const squeeze = text => text.replace(/\s+/g, ' ');

test('Enter steps through the whole demo in a terminal, with every caption whole', async () => {
	const game = await launch('checkoff --name Tester');
	for (const {title, steps, isBlind} of SUITES.all.scenarios) {
		expect((await game.see(`${title}  0/${steps.length}`)).includes('DEBUG')).toBe(!isBlind);
		for (const [index, {rule, expected}] of steps.entries()) {
			const caption = squeeze(`Rule ${rule} Expected ${expected.join(' ')} Actual ✓ ${expected.join(' ')} Checklist`);
			game.send('\r');
			await game.see(screen => screen.includes(`${title}  ${index + 1}/`) && squeeze(screen).includes(caption));
			expect(game.screen).not.toContain('Part 2 passed');
		}
		game.send('\r');
	}
	await game.see(/SUMMARY.*Name: +Tester.*23 passed, 0 failed +Part 2 passed/s);
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.screen).toContain('Checkoff: 23 passed, 0 failed. Part 2 passed');
}, 60_000);

test('with a broken rule the demo shows the difference, withholds "Part 2 passed" and exits with 1', async () => {
	const program = await buildWithFault('games/battleboats/battle-boats-game.ts', ' && !this.isRevealed(x, y)', '');
	const game = await launch('checkoff battleboats', {program});
	await game.press('\r\r\r', /Expected +miss\s+Actual +✗ hit.*✗1/s);
	await game.press('\r'.repeat(40), /SUMMARY.*10 passed, 3 failed.*six-turns, step 3/s);
	expect(await game.quit()).toMatchObject({status: 1});
	expect(game.raw).not.toContain('Part 2');
});

test('it plays itself to the summary in under three minutes, and is then still', () => {
	const show = demo().press('a');
	let ms = 0;
	for (; show.screen.tickIn !== undefined; show.wait()) ms += show.screen.tickIn;
	expect(show.text).toContain('23 passed, 0 failed');
	expect(ms).toBeLessThan(180_000);
	expect(demo().press('ax').screen.tickIn).toBeUndefined();
});

test('skipped scenarios withhold "Part 2 passed" until they are shown', () => {
	const show = demo('battleboats').press(`${KEY.right}${'\r'.repeat(30)}`);
	expect(show.text).toContain('12 passed, 0 failed, 1 not run');
	expect(show.text).not.toContain('Part 2 passed');
	expect(show.press(`j\r${'\r'.repeat(6)}${KEY.right.repeat(5)}`).text).toContain('Part 2 passed');
});

test('Backspace steps back, into the scenario before too', () => {
	expect(demo().press('\r\r\r\r\x7f').styled).toBe(demo().press('\r\r\r').styled);
	expect(demo().press('\r\r\x7f').styled).toBe(demo().press('\r').styled);
	expect(demo().press('\x7f').styled).toBe(demo().styled);
});

test('the checklist jumps to any scenario', () => {
	expect(demo().press('cjjjjj\r').text).toContain('Sample 5: double, cheat and win  0/5');
});

test('the instructor can try a move, and return to the demo as it was', () => {
	const show = demo().press('\r\r\r');
	const before = show.styled;
	expect(show.press('\t9 9\ro').text).toMatch(/You shot your opponent. You won.*tab back to the demo/s);
	expect(show.press('\t').styled).toBe(before);
});

test('leaving for the menu keeps the ticks', () => {
	const app = testApp();
	drive(app.demo()).press('\r\r\x1b');
	expect(drive(app.demo()).text).toMatch(/CHECKOFF 2\/13.*✓1/s);
});

test('the longest identity still passes the banner step', () => {
	const long = `${'word '.repeat(12)}word`;
	const profile = {name: long, euid: long, email: 'x'.repeat(64), department: long, course: long};
	expect(drive(testApp({profile}).demo()).press('\r').text).toMatch(/Course: +word.*Actual +✓/s);
});
