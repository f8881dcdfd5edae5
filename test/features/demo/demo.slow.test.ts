import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {drawHeadline, HEADLINE_ROWS} from '../../../source/features/demo/screens/headline.js';
import {latestDemo, startDemo} from '../../../source/features/demo/screens/screen.js';
import {savedGames} from '../../support/deal.js';
import {run, scratch} from '../../support/program.js';
import {drive, testApp} from '../../support/screens.js';
import {KEY, launch} from '../../support/terminal.js';
import {launchWatched} from '../../support/watched.js';
import {SUITES, watch} from './watch.js';

const stripSpaces = text => text.replace(/\s+/g, ' ');
const failures = show =>
	latestDemo.get(show.app).verdicts.flatMap(({id, failure}) => (failure ? `${id} ${failure}` : []));

test('Enter steps through the whole demo at 80×23, with every caption whole, and the report agrees', async () => {
	const path = join(scratch(), 'report.md');
	const game = await launch(`checkoff --name Tester --report ${path}`, {rows: 23});
	for (const {requirement, steps} of SUITES.all.scenarios) {
		await game.see(`${requirement}  step 0/${steps.length}`);
		for (const [index, {rule, expected, look}] of steps.entries()) {
			const words = look === 'banner' ? 'Name, EUID' : expected.join(' ');
			game.send('\r');
			await game.see(
				screen => screen.includes(`step ${index + 1}/`) && stripSpaces(screen).includes(`Actual ✓ ${words}`),
			);
			expect(stripSpaces(game.screen)).toContain(`Rule ${rule} Expected ${words}`);
		}
		game.send('\r');
	}
	await game.see(/SUMMARY.*Name: Tester.*25 passed, 0 failed +Part 2 passed/s);
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.screen).toContain('Checkoff: 25 passed, 0 failed. Part 2 passed');
	const report = readFileSync(path, 'utf8');
	expect(report.match(/Shown and passed/g)).toHaveLength(15);
	expect(report).toContain('\n25 passed, 0 failed\n\nPart 2 passed\n');
	expect(report).toMatch(/The cheat board:\n.*\n(.*\n){4}4 +<O==X==O==O>\n(.*\n){6}The fog board:/);
}, 60_000);

test.each([
	['at once', '', '0 passed, 0 failed, 25 not run'],
	['in the second scenario', '\r\r\r', '1 passed, 0 failed, 24 not run'],
])('the report of a demo that is quit %s says what the terminal says', async (_when, keys, counts) => {
	const path = join(scratch(), 'report.md');
	const game = await launch(`checkoff --report ${path}`);
	game.send(keys);
	await game.quit();
	const report = readFileSync(path, 'utf8');
	for (const text of [game.screen, report]) expect(text).toContain(counts);
	expect(report).toContain('(`paintball sample-1`). **Not run**');
	expect(report).not.toContain('Part 2 passed');
});

test('in a window too small for a frame the demo waits, and judges the step when it can be seen', async () => {
	const game = await launchWatched('checkoff battleboats');
	await game.press('a', 'step 1/5');
	game.resize(30, 10);
	await game.see('too small');
	await game.idle();
	game.resize(80, 24);
	await game.see(/step 2\/5.*Actual ✓/s);
	await game.quit();
}, 30_000);

test.each([
	[40, 14, true],
	[120, 15, false],
	[160, 48, true],
])(
	'at %i×%i it plays itself to a pass in under three minutes, and saves nothing',
	(columns, rows, isPicture) => {
		const folder = scratch();
		const show = watch({columns, rows, isPicture}, 'all', testApp({saved: savedGames(folder)})).press('a');
		let ms = 0;
		for (; show.screen.tickIn !== undefined; show.wait()) ms += show.screen.tickIn;
		expect(failures(show)).toEqual([]);
		expect(show.text).toMatch(/25 passed, 0 failed +Part 2 passed/);
		expect(ms).toBeLessThan(180_000);
		expect(readdirSync(folder, {recursive: true})).toEqual([]);
	},
	60_000,
);

test('any key pauses it', () => {
	expect(watch().press('ax').screen.tickIn).toBeUndefined();
});

test('a step whose frame was never drawn does not count', () => {
	expect(drive(testApp().demo()).press('\r'.repeat(80)).text).toContain('10 passed, 0 failed, 15 not run');
});

test('a large window has the picture beside both boards, and the rule as a headline', () => {
	const {text} = watch({columns: 160, rows: 48, isPicture: true}, 'battleboats').press(`${KEY.right.repeat(3)}\r`);
	expect(text).toMatch(/[▀▄].*<O==O==O==O>.*~{30}/);
	for (const row of drawHeadline('In debug mode the cheat board is shown', 158)) expect(text).toContain(row.trimEnd());
});

test('every headline fits in two lines of the smallest large window', () => {
	for (const {requirement, steps} of SUITES.all.scenarios) {
		for (const words of [requirement, ...steps.map(step => step.rule)]) {
			expect(drawHeadline(words, 138).length, words).toBeLessThanOrEqual(2 * HEADLINE_ROWS);
		}
	}
});

test('skipped scenarios withhold "Part 2 passed" until they are shown', () => {
	const show = watch({}, 'battleboats').press(`${KEY.right}${'\r'.repeat(40)}`);
	expect(show.text).toContain('14 passed, 0 failed, 1 not run');
	expect(show.text).not.toContain('Part 2 passed');
	expect(show.press(`j\r${'\r'.repeat(5)}${KEY.right.repeat(7)}`).text).toContain('Part 2 passed');
}, 30_000);

test('Backspace steps back, into the scenario before too', () => {
	expect(watch().press('\r\r\r\r\x7f').styled).toBe(watch().press('\r\r\r').styled);
	expect(watch().press('\r\r\x7f').styled).toBe(watch().press('\r').styled);
	expect(watch().press('\x7f').styled).toBe(watch().styled);
});

test('keys and clicks jump to any scenario, and show what a check called', () => {
	expect(watch().press('cjjjjj\r').text).toContain('Shooting the opponent wins  step 0/5');
	expect(watch().click('·14').click('next').text).toContain('Boats are drawn in ASCII art  step 1/2');
	expect(watch().click('checklist').click('Debug mode adds').text).toContain('CHECKOFF 12/15');
	expect(watch().press('c').click('isSunk needs').text).toMatch(/BattleBoat.hit and isSunk, on all 900 .*\d+ cases/);
	expect(watch({}, 'battleboats').press(KEY.right).click('Boat lengths').text).toContain('CHECKOFF 2/7');
});

test('the instructor can try a move, and return to the demo as it was', () => {
	const show = watch().press('\r\r\r');
	const before = show.styled;
	expect(show.press('\t9 9\ro').text).toMatch(/You won.*tab back to the demo/s);
	expect(show.press('\t').styled).toBe(before);
	expect(watch({}, 'battleboats').press('\t1 4\r').text).toMatch(/TRY A MOVE.*hit +at 1 4/s);
});

test('leaving for the menu keeps the ticks', () => {
	const {app} = watch().press('\r\r\x1b');
	expect(drive(startDemo(app)).text).toMatch(/CHECKOFF 2\/15.*✓1/s);
});

test('the banner step says what is not filled in, and i opens the form', () => {
	const show = watch({}, 'all', testApp({profile: {name: 'Tester'}})).press('\r');
	expect(show.text).toMatch(/Press i +Not filled in: E-mail, Department, Course/);
	expect(show.press('i').text).toMatch(/PROFILE.*▸ Name/s);
});

test.each([`${'word '.repeat(12)}word`, '名'.repeat(64)])(
	'the longest identity passes in the smallest window',
	long => {
		const profile = {name: long, euid: long, email: 'x'.repeat(64), department: long, course: long};
		const {text} = watch({columns: 40, rows: 14}, 'all', testApp({profile})).press('\r');
		expect(stripSpaces(text)).toContain('Actual ✓ Name, EUID, E-mail, Department, Course');
	},
);

test('a run that showed less keeps the earlier report, and says so', async () => {
	const path = join(scratch(), 'report.md');
	run(`checkoff paintball --report ${path}`);
	expect(run(`checkoff --report ${path}`).stdout).toContain('The report is in');
	const full = readFileSync(path, 'utf8');
	const game = await launch(`checkoff --report ${path}`);
	await game.quit();
	expect(game.raw).toContain('is kept: it holds 23 results, and this run has 0');
	expect(run(`checkoff paintball --report ${path}`).stderr).toContain('is kept');
	expect(readFileSync(path, 'utf8')).toBe(full);
});
