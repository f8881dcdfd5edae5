import {expect, test} from 'vitest';
import {Match} from '../../source/engine/match.js';
import {dealVersus, load, readRecord, shot} from '../support/deal.js';
import {boat, drive, driveGame, testApp} from '../support/screens.js';

const HIDDEN = [boat(7, 9, 3, 'h'), boat(0, 9, 2, 'h')];

function placing(app = testApp()) {
	return driveGame({game: 'battleboats', boats: HIDDEN, versus: 'hard'}, {app});
}

test('the preview moves, rotates and stays on the board', () => {
	expect(placing().press('jl').art[1]).toMatch(/^[~ ]{3}<O==O==O>[~ ]+$/);
	expect(placing().press('\x1b[Fh').text).toContain('6 0 right');
	expect(placing().press('\x1b[6~r').words).toMatch(/ 7 \/O\\.* 9 \\O\/.*0 7 down/);
});

test('the next boat opens clear of the last', () => {
	expect(placing().press('\r').words).toMatch(/ 1 <O==O>.*Place your boat of length 2/s);
});

test('a collision shows, is named, and cannot be placed', () => {
	const {words} = placing().press('\rklr\r');
	expect(words).toMatch(/ 0 <O=!!!=O>.*length 2 at 1 0 overlaps the boat of length 3 at 0 0/s);
	expect(words).not.toContain('ready');
});

test('a boat can be taken back, and the rest or all placed at random', () => {
	expect(placing().press('jj\rjju').styled).toBe(placing().press('jj').styled);
	const game = placing().press('jj\ra');
	expect(game.words).toMatch(/Your fleet is ready.*✓ <O==O==O> 0 2 right/);
	expect(game.text).not.toBe(game.press('a').text);
});

test("both boards stand side by side, and the computer's fleet stays hidden", () => {
	const game = placing().press('\rj\r\r');
	expect(game.text).toMatch(/Enemy waters.*Your fleet.*\n.*\n +0 \[~\][~ ]+0 <O==O==O>/);
	expect(game.art[9]).toMatch(/^[~ ]{30}$/);
	expect(game.press('7 9\r').settle().words).toMatch(/You hit at 7 9 Sunk 0\/2.*Hard miss at \d \d Sunk 0\/2/);
	expect(game.words).toContain('Your turn Target 7 9 Turns 1');
});

test('whoever sinks a whole fleet first wins, and a winning shot gets no reply', () => {
	const app = testApp();
	const won = placing(app).press('a\r7 9\r8 9\r9 9\r0 9\r1 9\r').settle();
	expect(won.words).toMatch(/turns is 5\. You won\./);
	expect(app.games.current.match.snapshot.view.home.shots).toHaveLength(4);
	const lost = placing()
		.press(`a\r${'-1 0\r'.repeat(100)}`)
		.settle();
	expect(lost.words).toMatch(/You lose.*2 boats left to sink/);
	expect(lost.art[9]).toMatch(/^<O==O>.*<O==O==O>$/);
});

test.each(['easy', 'normal', 'hard'])('%s shoots alike at two fleets until their results differ', level => {
	const repliesTo = own => {
		const game = new Match(load(dealVersus({game: 'battleboats', boats: HIDDEN, versus: level}, 'same', own)));
		game.run();
		while (!game.isOver) game.play(shot({x: -1, y: 0}));
		return game.snapshot.view.home.shots;
	};
	const [a, b] = [repliesTo([boat(0, 0, 3, 'h'), boat(0, 1, 2, 'h')]), repliesTo(HIDDEN)];
	const parting = a.findIndex((shot, turn) => shot.result !== b[turn].result);
	const cells = shots => shots.slice(0, parting + 1).map(({x, y}) => [x, y]);
	expect(parting).toBeGreaterThan(1);
	expect(cells(a)).toEqual(cells(b));
});

test('the menu leads to Versus at a chosen level, and to Scout', () => {
	expect(drive(testApp().menu()).choose('Battleboats', 'Against easy').press('a\r').text).toContain(
		'BATTLEBOATS VS EASY',
	);
	expect(drive(testApp().menu()).choose('Paintball', 'Scout').text).toMatch(/SCOUT PAINTBALL.*Target/s);
});

test("the daily board carries on a Versus game at the same level, and no other mode's", () => {
	const app = testApp();
	const daily = versus => driveGame({game: 'battleboats', versus}, {app, isDaily: true});
	expect(daily('easy').press('a\r4 4\r').text).toContain('Turns 1');
	expect(daily('hard').text).toContain('Place your boat');
	expect(daily(undefined).text).toContain('Turns 0');
	expect(daily('easy').text).toMatch(/VS EASY.*Turns 1/s);
});

test('a game that was saved before the computer replied goes on with that reply', () => {
	const record = dealVersus({game: 'battleboats', boats: HIDDEN, versus: 'hard'}, 'test', HIDDEN);
	const app = testApp();
	const path = app.saved.add(load({...record, moves: [...record.moves, shot({x: 5, y: 5})]}), 'unfinished');
	expect(readRecord(path).view.home.turns).toBe(0);
	drive(app.menu()).press('\r');
	expect(app.games.current.match.snapshot.view.home.turns).toBe(1);
});

test("the loss screen marks the computer's last shot, and no other", () => {
	const app = testApp();
	const {text} = placing(app)
		.press(`a\r${'-1 0\r'.repeat(100)}`)
		.settle();
	const {x, y} = app.games.current.match.snapshot.view.home.latest.at(-1);
	const lines = text.split('\n');
	const labels = lines.findIndex(line => /0 +1 +2/.test(line));
	expect(text.match(/>X</g)).toHaveLength(1);
	expect(lines[labels + 1 + y].indexOf('>X<') + 1).toBe(lines[labels].lastIndexOf(String(x)));
});

test('a location typed while placing puts one boat there', () => {
	const {words} = placing().press('5 5\r');
	expect(words).toContain('Place your boat of length 2');
	expect(words.match(/✓ \S+ \d \d/g)).toEqual(['✓ <O==O==O> 5 5']);
});
