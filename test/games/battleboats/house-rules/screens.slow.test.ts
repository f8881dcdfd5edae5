import {expect, test} from 'vitest';
import {PRESETS} from '../../../../source/games/battleboats/rules/house-rules.js';
import {DEEP} from '../../../../source/games/boats/screen/water.js';
import {boardIn} from '../../../support/drawn.js';
import {boat, drive, driveGame, testApp} from '../../../support/screens.js';
import {driveToDeadEnd} from './dead-end.js';

const BOATS = [boat(0, 0, 2, 'h'), boat(4, 4, 3, 'v'), boat(7, 7, 1, 'h')];

const solo = (rules, options) => driveGame({game: 'battleboats', boats: BOATS, ...rules}, options);
const versus = (rules, options) => solo({versus: 'easy', ...rules}, options).press('a\r');
const friends = (rules, options) =>
	driveGame({game: 'battleboats', fleet: [2, 1], versus: 'friend', ...rules}, options).press('y\r\r\r'.repeat(2));
const form = (mode, app = testApp()) => drive(app.menu()).setUp('Battleboats', mode);
const viewIn = app => app.games.current.match.snapshot.view;

test('the text look marks the water around a wreck, but not around a hit', () => {
	const {art} = solo({apart: true}).press('0 0\r1 0\r4 4\r').settle();
	expect(art.slice(0, 4).map(row => row.slice(0, 15))).toEqual([
		'<X==X> -  ~  ~ ',
		' -  -  -  ~  ~ ',
		' ~  ~  ~  ~  ~ ',
		' ~  ~  ~  ~  ~ ',
	]);
	expect(solo({}).press('0 0\r1 0\r').settle().art[1]).not.toContain('-');
});

test('the picture look darkens the water around a wreck', () => {
	const rowBelowWreck = apart => {
		const game = solo({apart}, {window: {isPicture: true}})
			.press('0 0\r1 0\r')
			.settle();
		return game.styled.split('\n')[boardIn(game.text).placeOf({x: 0, y: 1}).y];
	};
	const dark = new RegExp(`48;5;${DEEP}[;m]`);
	expect(rowBelowWreck(true)).toMatch(dark);
	expect(rowBelowWreck(false)).not.toMatch(dark);
});

test("a salvo's shots are numbered, and Enter, a click or u takes one back", () => {
	const marked = () => versus({salvo: true}).press('\rl\rl\rj');
	expect(marked().art[0]).toMatch(/^#1 #2 #3 {2}~/);
	expect(marked().press('1 0\rj').art[0]).toMatch(/^#1 {2}~ #2 {2}~/);
	expect(marked().clickCell(0, 0).clickCell(0, 0).press('j').art[0]).toMatch(/^ ~ #1 #2 {2}~/);
	expect(marked().press('u').art[0]).toMatch(/^#1 #2 {2}~/);
});

test('a salvo is fired only when it is whole, and a key that does nothing says why', () => {
	const app = testApp();
	const game = versus({salvo: true}, {app});
	expect(game.press('\rf').words).toContain('Mark 2 more cells first.');
	expect(game.press('10 0\r').words).toContain('10 0 is off the board.');
	expect(game.press('1 0\r2 0\r3 0\r').words).toContain('No shot is left.');
	expect(viewIn(app).enemy.fired).toBe(0);
	expect(game.press('f').settle().words).toMatch(
		/sunk at 1 0 \(the 2-boat\); hit at 0 0; 1 miss.*Turns 1.*Marked 0 of/,
	);
	expect(viewIn(app).home.fired).toBe(2);
});

test('Enter fires a salvo that is fully marked', () => {
	const app = testApp();
	versus({salvo: true}, {app}).press('\rl\rl\r\r');
	expect(viewIn(app).enemy.fired).toBe(3);
});

test('the footer stops offering Enter as a mark once it would fire', () => {
	expect(versus({salvo: true}).press('\rl\r').words).toContain('enter mark');
	expect(versus({salvo: true}).press('\rl\rl\r').words).not.toContain('enter mark');
});

test.each([true, false])("a double Enter at one keyboard does not fire the other player's shot (motion %s)", motion => {
	const app = testApp();
	app.settings.motion = motion;
	const game = friends({}, {app});
	expect(game.press('\r\r').settle().words).toContain('Player 2, your turn');
	expect(game.press('\r').settle().words).toContain('Player 1, your turn');
});

test('hints fill a salvo with different cells', () => {
	const game = versus({salvo: true}).settle();
	expect(game.press('t\rt\rt\r').settle().words).toContain('Marked 3 of 3. Enter fires.');
});

test("a salvo's marks do not outlast a resignation", () => {
	const game = friends({salvo: true}).press('\rl');
	expect(game.text).toContain('#1');
	expect(game.press('xy').settle().words).toContain('Player 1 resigned');
	expect(game.text).not.toContain('#1');
});

test('a hit that earns another shot says so, and gets no reply', () => {
	const app = testApp();
	const game = versus({again: true}, {app});
	expect(game.press('9 9\r').settle().words).toContain('Easy miss');
	expect(game.press('0 0\r').settle().words).toContain('Shoot again.');
	expect(viewIn(app).home.fired).toBe(1);
	expect(friends({again: true}).press('\r').settle().words).toMatch(/Shoot again.*Player 1, your turn/);
});

test.each([
	[{}, ['10x10', 'may touch', 'a shot each'], ['Apart', 'Again:', 'Salvo']],
	[{size: '12', apart: true, again: true}, ['12x12', 'never touch', 'earns another shot'], ['may touch', 'Salvo']],
	[{salvo: true}, ['Salvo:', 'u takes one back', 'Enter again fires'], ['a shot each', 'cost a turn']],
])('help states the rules in force: %j', (rules, stated, unstated) => {
	const {words} = versus(rules).press('?').resize({rows: 40});
	expect([...stated, ...unstated].filter(rule => words.includes(rule))).toEqual(stated);
});

test('placing into a dead end is told, and keeps the boats placed', () => {
	const game = driveToDeadEnd();
	expect(game.words).toContain('No room is left for a boat of length 6. Take a boat back.');
	expect(game.press('\ra').words).toMatch(/too little room for the rest \(6\).*1 1 right.*3 3 right.*6 6 right/);
	expect(game.press('u\x1b[5~\x1b[F\ra').words).toMatch(/Your fleet is ready.*1 1 right.*3 3 right.*7 0 right/);
});

test.each(PRESETS)(
	'the preset $name starts its game, and leaves rules for two out of a game for one',
	({name, choices}) => {
		const {fleet, size, apart, again, salvo} = choices;
		const waters = {size: size && Number(size), apart};
		for (const [mode, rules] of [
			['Alone', waters],
			['Against normal', {...waters, again, salvo}],
		]) {
			const app = testApp();
			form(mode, app).resize({columns: 100}).click(name).press('\r');
			expect([viewIn(app).enemy.fleet.join(' '), viewIn(app).rules]).toEqual([fleet, rules]);
		}
	},
);

test('the preset follows the rules, and a refused rule keeps every answer', () => {
	const game = form('Against normal').press('\t\t\tf');
	expect(game.words).toMatch(/4 3 3 2 2 2 1 1 1 1.*\[flotilla\].*Shoot again No \[Yes\]/);
	expect(game.press('\t8').words).toContain('[custom]');
	expect(game.press('\r').words).toMatch(/▸ Boat lengths 4 3 3 2 2 2 1 1 1 1.*Board size 8.*too crowded/);
	expect(game.click('Salvo').press('y\r').words).toMatch(/▸ Salvo No \[Yes\].*cannot go with shooting again/);
});

test('playing again keeps the rules', () => {
	const app = testApp();
	versus({size: '9', apart: true, again: true}, {app}).press('0 0\r1 0\r4 4\r4 5\r4 6\r7 7\r').settle().press('a');
	expect(viewIn(app)).toMatchObject({isPlacing: true, rules: {size: 9, apart: true, again: true}});
});

test('a fresh salvo is not "Already tried", and a fresh hit is given no chance', () => {
	const boats = [boat(0, 0, 3, 'h')];
	const salvo = driveGame({game: 'battleboats', boats, versus: 'easy', salvo: true}).press('a\r\rf');
	expect(salvo.words).not.toContain('Already tried');
	expect(salvo.press('lh').words).toContain('Already tried');
	const mapped = driveGame({game: 'battleboats', boats}).press('m\r').settle();
	expect(mapped.words).not.toContain('Chance of a hit');
	expect(mapped.press('l').words).toContain('Chance of a hit 50%');
});

test.each([true, false])('an 8×8 salvo game keeps one layout at 80×24, with pictures: %s', isPicture => {
	const app = testApp();
	const game = driveGame(
		{game: 'battleboats', versus: 'easy', size: '8', salvo: true},
		{app, window: {isPicture}},
	).press('a\r');
	const layouts = new Set();
	for (let cell = 0; cell < 64 && !app.games.current.match.isOver; cell++) {
		const {text} = game.settle();
		layouts.add(JSON.stringify([boardIn(text).placeOf({x: 7, y: 7}), /tab yours/.test(text)]));
		game.press(`${cell % 8} ${cell >> 3}\rf`);
	}
	expect(app.games.current.match.turns).toBeGreaterThan(5);
	expect([...layouts]).toHaveLength(1);
});
