import {expect, test} from 'vitest';
import {finish} from '../../../source/engine/coroutine.js';
import {Match} from '../../../source/engine/match.js';
import {boardTiles} from '../../../source/games/puzzle/screen/tiles.js';
import {Store} from '../../../source/ui/store.js';
import {load} from '../../support/deal.js';
import {fixture} from '../../support/home.js';
import {drive, driveGame, placeOf, testApp} from '../../support/screens.js';

/** Its solution has boats at 5 0, down from 0 1, 3 1 and 0 4, and at 5 2 and 4 5. */
const easy = (app = testApp()) => driveGame({game: 'puzzle', level: 'easy'}, {app, seed: '1'});
const SOLUTION = ['0 1', '0 2', '3 1', '3 3', '5 2', '0 4', '0 5', '4 5'].map(cell => `${cell} b\r`).join('');

const snapshotOf = game => game.screen.element.props.aim.snapshot;
const rowOf = (game, y) =>
	snapshotOf(game)
		.view.marks.slice(6 * y, 6 * y + 6)
		.map(mark => mark[0])
		.join('');

/** The bytes of a press and a drag through these cells. */
function stroke(game, button, ...cells) {
	const {x: left, y: top} = placeOf(game.text, /4 +0✓/);
	return cells
		.map(([x, y], step) => `\x1b[<${step ? button + 32 : button};${left + 3 * x + 1};${top + y + 2}M`)
		.join('');
}

test('keys mark, fill, undo and redo, and counts follow the marks whether or not they are right', () => {
	const game = easy().press('0 3\rb');
	expect(game.text).toMatch(/1✓\[#\]/);
	expect(rowOf(game.press('f'), 3)).toBe('bwwwww');
	expect(rowOf(game.press('u'), 3)).toBe('bccccc');
	expect(rowOf(game.press('r'), 3)).toBe('bwwwww');
	expect(game.press('r').words).toContain('There is nothing to redo.');
	expect(game.press('4 3 b\r').text).toMatch(/1!###/);
	expect(game.press('5 0\rw').words).toContain('This cell is given.');
});

test('a boat takes its shape once it can grow no more', () => {
	const game = easy().press('0 4 1 4 b\r');
	expect(game.text).toMatch(/###.*0\/2/s);
	expect(game.press('2 4 w\r').text).toContain('<O==O>[~]');
	expect(game.words).toContain('1/2');
});

test('a drag marks along a line, over no other mark, and is undone at once', () => {
	const game = easy().press('2 4 b\r');
	game.press(stroke(game, 2, [0, 4], [1, 4], [4, 5]));
	expect([rowOf(game, 4), rowOf(game, 5)]).toEqual(['wwbwwc', 'cccccc']);
	expect(rowOf(game.press('u'), 4)).toBe('ccbccc');
	expect(rowOf(game.press(stroke(game, 0, [0, 1], [1, 1])), 1)).toBe('bbcccc');
});

test('only the first puzzle teaches, and that is no aid', () => {
	const app = testApp();
	const game = easy(app);
	for (let step = 0; step < 4; step++) {
		expect(game.words).toContain('Lesson');
		game.press('\r');
	}
	expect(game.words).not.toContain('Lesson');
	expect(snapshotOf(game).isAided).toBe(false);
	expect(game.press('t\r'.repeat(30)).settle().words).toMatch(/SOLVED.*Unranked hints/);
	expect(easy(app).words).not.toContain('Lesson');
});

test('boats alone solve it, and a seed is fresh at each level', () => {
	const app = testApp();
	driveGame({game: 'puzzle', level: 'hard'}, {app, seed: '1'}).press('\r');
	expect(easy(app).press(SOLUTION).settle().words).toMatch(/SOLVED.*first at this level/);
});

test('each daily has its own state, streak and table', () => {
	const today = new Date().toISOString().slice(0, 10);
	const app = testApp({dailySeed: () => today});
	const menu = () => drive(app.menu()).settle();
	expect(menu().words).toContain("Puzzle today's puzzle: not started");
	const game = menu().choose('Puzzle', 'Daily puzzle').press('ty');
	while (!snapshotOf(game).isOver) game.press('\rt');
	expect(game.settle().words).toMatch(/1 day.*Next puzzle at/);
	expect(menu().words).toMatch(/board: not started.*puzzle: ✓ done streak 1/);
	expect(finish(app.games.history.scores(today)).tables.map(({title}) => title)).toEqual([
		'Puzzle, normal',
		'Daily puzzle',
	]);
	expect(menu().choose('Scores').settle().press('\t').settle().words).toContain('Daily puzzle');
});

test('the time is stored in the moves, and leaves out time away', () => {
	const match = new Match(load({...fixture('record-3-puzzle'), moves: []}));
	let now = 500;
	match.startClock(() => now);
	now += 4000;
	match.stopClock();
	now += 60_000;
	match.startClock(() => now);
	now += 1000;
	match.play({kind: 'mark', mark: 'boat', cells: [{x: 0, y: 0}]});
	expect(new Match(match.record).snapshot).toMatchObject({turns: 1, view: {ms: 5000}});
});

test('the clock stops for help, the menu and a suspension', () => {
	const app = testApp();
	const store = new Store(easy(app).screen, {window: () => ({}), quit() {}});
	const pauses = () => app.games.current.match.record.moves.length;
	store.press({name: 'text', text: '?'});
	expect(pauses()).toBe(1);
	store.press({name: 'escape'});
	store.setAway(true);
	expect(pauses()).toBe(2);
	store.setAway(false);
	store.press({name: 'escape'});
	store.press({name: 'text', text: 'q'});
	expect(pauses()).toBe(3);
});

test('a result is ranked by its seconds, and doubted if nobody could type so fast', () => {
	const record = load(fixture('record-3-puzzle'));
	const resultOf = moves => finish(record.game.wording.describeResult(new Match({...record, moves}).snapshot.view));
	expect(resultOf(record.moves)).toMatchObject({rank: {value: 4, text: '0:04'}, isTooLucky: false});
	expect(resultOf(record.moves.map(move => ({...move, ms: 20})))).toMatchObject({isTooLucky: true});
});

test('the fleet gives its lengths, and water is drawn unlike an unknown cell', () => {
	const game = easy().press('0 3 w\r5 5\r');
	expect(game.words).toMatch(/3 long 0\/1.*2 long 0\/2.*1 long 1\/3/);
	expect(game.text).toContain('~~~ · ');
	const [water, unknown] = boardTiles(snapshotOf(game).view)[3];
	expect([water.background, unknown.background]).toEqual([24, 235]);
});
