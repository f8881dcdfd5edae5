import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {listOutcomes} from '../../../source/features/demo/findings.js';
import {latestDemo, startDemo} from '../../../source/features/demo/screens/screen.js';
import {savedGames} from '../../support/deal.js';
import {run, scratch} from '../../support/program.js';
import {drive, testApp} from '../../support/screens.js';
import {KEY, launch} from '../../support/terminal.js';
import {IDENTITY, SCENARIOS, watch} from './watch.js';

const failures = ({app}) => listOutcomes(latestDemo.get(app), app.identity()).filter(({failure}) => failure);

/** The art on each boat of the text board whose heading is the `nth` in the frame. */
function readBoats(text, shapes, nth) {
	const lines = text.split('\n');
	const headings = lines.flatMap((line, top) =>
		[...line.matchAll(/ 0 {2}1 {2}2 .*? 9/g)].map(({index}) => [index, top]),
	);
	const [left, top] = headings.sort(([a], [b]) => a - b)[nth];
	const artAt = ({x, y}) => lines[top + 1 + y].padEnd(200).slice(left + 3 * x, left + 3 * x + 3);
	return shapes.map(cells => `[${cells.map(artAt).join('').replaceAll(' ~ ', '~~~')}]`).join(' ');
}

test.each([true, false])(
	"each step's sentences and boards are on the real frame at 80×24 (pictures: %s)",
	isPicture => {
		const show = watch({isPicture}, undefined, testApp({profile: IDENTITY}));
		for (const {steps, shapes, isDebugOff, needsTextLook} of SCENARIOS) {
			for (const {rule, answers, look, expected, status = [], row} of steps) {
				const {text, words} = show.press('\r').settle();
				expect(text).toContain(`✓ ${rule}${answers.length > 0 ? `  typed ${answers.join(', ')}` : ''}`);
				const game = words.replace(rule, '');
				const hasPicture = isPicture && !needsTextLook;
				if (!row) expect(/^ 9/.test(text.split('\n')[21]), rule).toBe(hasPicture);
				if (look === 'banner') for (const value of Object.values(IDENTITY)) expect(game).toContain(value);
				else if (!look) for (const sentence of [...expected, ...status]) expect(game).toContain(sentence);
				else if (expected[0].endsWith('not shown'))
					expect(game.split('Fleet ─')[0]).not.toMatch(/DEBUG|[<=/|\\]O[>=\\|/]/);
				else if (!hasPicture || (look === 'fog board' && !isDebugOff)) {
					const nth = look === 'fog board' && !isDebugOff && !hasPicture ? 1 : 0;
					// The cursor's brackets cover the sides of one cell.
					const [before, after] = `${look}: ${readBoats(text, shapes, nth)}`.split(/\[(?=[OX]\])/);
					const drawn = after
						? before + expected[0].substr(before.length, 3).replace(/(?<=^.)./, after[0]) + after.slice(2)
						: before;
					expect(drawn).toBe(expected[0]);
				}
			}
			show.press('\r');
		}
		expect(show.text).toMatch(/25 passed, 0 failed +Part 2 passed/);
	},
	60_000,
);

test('Enter steps through the whole demo in a terminal, and the report agrees', async () => {
	const path = join(scratch(), 'report.md');
	const game = await launch(`checkoff --name Tester --report ${path}`);
	await game.press('\r'.repeat(80), /SUMMARY.*Tester.*24 passed, 0 failed, 1 not filled in +Part 2 passed/s);
	expect(await game.quit()).toMatchObject({status: 0});
	expect(game.screen).toContain('Checkoff: 24 passed, 0 failed, 1 not filled in. Part 2 passed');
	const report = readFileSync(path, 'utf8');
	expect(report.match(/Shown and passed/g)).toHaveLength(14);
	expect(report).toContain('(`paintball banner`). **Not filled in**');
	expect(report).toContain('On screen: `cheat board: [<O==X==O==O>]`');
}, 60_000);

test.each([
	['at once', '', '0 passed, 0 failed, 25 not run'],
	['in the second scenario', '\r\r\r', '0 passed, 0 failed, 1 not filled in, 24 not run'],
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

test('it plays itself to a pass in under three minutes, and saves nothing', () => {
	const folder = scratch();
	const show = watch({}, undefined, testApp({saved: savedGames(folder), profile: IDENTITY})).press('a');
	let ms = 0;
	for (; show.screen.tickIn !== undefined; show.wait()) ms += Number(show.screen.tickIn) || 0;
	expect(failures(show)).toEqual([]);
	expect(show.text).toMatch(/25 passed, 0 failed +Part 2 passed/);
	expect(ms).toBeLessThan(180_000);
	expect(readdirSync(folder, {recursive: true})).toEqual([]);
	expect(show.app.games.current).toBeUndefined();
}, 60_000);

test('any key pauses it', () => {
	expect(watch().press('ax').settle().text).toMatch(/CHECKOFF 1\/15.*step 1\/1/);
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
	expect(watch().click('checklist').click('Debug mode adds').text).toContain('CHECKOFF 12/15');
	expect(watch().press('c').click('isSunk needs').text).toMatch(/BattleBoat.hit and isSunk, on all 900 .*\d+ cases/);
	expect(watch({}, 'battleboats').press(KEY.right).click('Boat lengths').text).toContain('CHECKOFF 2/7');
});

test('the instructor can try moves, which are not saved, and return to the demo as it was', () => {
	const folder = scratch();
	const show = watch({}, undefined, testApp({saved: savedGames(folder)})).press('\r\r\r');
	const before = show.styled;
	expect(show.press('\t9 9\ro').settle().words).toMatch(/Tab goes back to the demo.*You won/s);
	expect(show.press('a3 3\ro').press('\t').styled).toBe(before);
	expect(show.press('\t').press('\x1b').styled).toBe(before);
	expect(readdirSync(folder, {recursive: true})).toEqual([]);
});

test('leaving for the menu keeps the ticks', () => {
	const {app} = watch({}, undefined, testApp({profile: IDENTITY})).press('\r\r\x1b');
	expect(drive(startDemo(app)).press('c').text).toContain('1 passed');
});

test('a banner that is not filled in gets no tick, and i opens the form', () => {
	const show = watch({}, undefined, testApp({profile: {name: 'Tester'}})).press('\r');
	expect(show.text).toContain('The banner has no E-mail, Department, Course. Press i');
	expect(show.text).not.toContain('✓');
	expect(show.press('i').text).toMatch(/PROFILE.*▸ Name/s);
});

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
