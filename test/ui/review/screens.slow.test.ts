import {expect, test} from 'vitest';
import {fixture} from '../../support/home.js';
import {boat, driveGame, driveReplay} from '../../support/screens.js';

const PEOPLE = {game: 'paintball', opponent: {x: 7, y: 3}, partner: {x: 2, y: 7}};

/** A boat of 3 along the top, sunk after a corner (turn 1), a shot off the board (3) and a repeat (5). */
const careless = options =>
	driveGame({game: 'battleboats', boats: [boat(0, 0, 3, 'h')]}, options)
		.press('9 9\r0 0\r-1 0\r1 0\r9 9\ry2 0\r')
		.settle();

test('following the hints on maple-42, no shot is faulted', () => {
	const game = driveGame({game: 'battleboats'}, {seed: 'maple-42'}).press('t\r'.repeat(100)).settle();
	expect(game.words).toMatch(/turns is (\d+)\..*Par \1,/);
	expect(game.press('v').settle().words).toMatch(/Aim A\+ 0\.0 turns lost.*No move fell short of the hint/s);
	expect(game.press('rllllll').settle().words).toMatch(/replay 6\/.*As good as the hint/is);
	expect(game.press('n').settle().words).toMatch(/replay 6\/.*No move fell short of the hint/is);
});

test('the lessons are different mistakes, each of which opens the replay and leads back', () => {
	const game = careless().press('v').settle();
	expect(game.words).toMatch(/Aim [CDF]\S? 2\.\d turns lost.*Luck good \d+\.\d turns won/s);
	expect(game.text).toMatch(/Turn +1 +2 +3 +4 +5 +6/);
	expect(game.words).toMatch(/Turn 3 Shot off the board.*Turn 5 Shot a cell twice.*Turn 1 Searched a poor spot/s);
	expect(game.press('s').text).toContain('REPLAY 3/6');
	expect(game.press('\x1b').press('js').text).toContain('REPLAY 5/6');
	expect(game.press('v').click('Searched').press('s').text).toContain('REPLAY 1/6');
	expect(game.press('\x1b').press('\x1b').text).not.toMatch(/REVIEW|REPLAY/);
});

test('of many mistakes of one kind, only the costliest is a lesson', () => {
	const game = driveGame({game: 'battleboats', boats: [boat(0, 0, 3, 'h')]});
	game.press('-1 0\r-2 0\r-3 0\r0 0\r5 5\r1 0\r2 0\r').settle().press('v').settle();
	expect(game.words.match(/Shot off the board/g)).toHaveLength(1);
	expect(game.words).toContain('Turn 5 Left a damaged boat');
});

test('a lesson lets you try again before it shows the better cell', () => {
	const game = careless().press('v').settle().press('2');
	expect(game.words).toMatch(/Shot a cell twice.*Target 9 9/s);
	expect(game.text).not.toMatch(/!|2 0/);
	expect(game.press('\r').settle().words).toMatch(/No better: 1\.0 turns lost.*The hint: 2 0/s);
	expect(game.art[0].slice(6, 9)).toBe(' ! ');
	expect(game.press('\x1b').press('\r').clickCell(2, 0).press('\r').settle().words).toContain('As good as the hint');
	expect(game.press('\r').words).toContain('▸ Turn 1');
});

test('for a sunk fleet, luck and aim add up to the turns below the average', () => {
	const game = driveGame({game: 'battleboats'}, {seed: 'alder-3979'}).press('4 4\r5 5\r3 3\rty\r');
	const {text, words} = game.press('t\r'.repeat(30)).settle().press('v').settle();
	const [, aim, luck] = words.match(/([\d.]+) turns lost.*Luck good ([\d.]+) turns won/s);
	expect(text).toContain('in 34 turns');
	expect(luck - aim).toBeCloseTo(43.9 - 34);
});

test('the review shows its progress, answers keys meanwhile, and does its work once', () => {
	const game = careless().press('rv');
	expect(game.text).toContain('Reviewing turn 1 of 6');
	expect(game.press('\x1b').text).toContain('REPLAY 0/6');
	expect(game.press('v').settle().press('\x1b').press('v').screen.tickIn).toBeUndefined();
});

test('n goes round the costliest shots in order, and marks the better cell', () => {
	const game = careless().press('r');
	const visit = () =>
		game
			.press('n')
			.settle()
			.text.match(/REPLAY (\d)/)[1];
	expect([visit(), visit(), visit()]).toEqual(['1', '3', '5']);
	expect(game.words).toMatch(/Shot a cell twice: 1\.0 turns lost\..*Better: 2 0/s);
	expect(game.art[0].slice(6, 9)).toBe(' ! ');
	expect(visit()).toBe('1');
});

test('another key ends the wait for n', () => {
	const game = careless().press('rn');
	expect(game.text).toContain('Reviewing turn 1 of 6');
	expect(game.press('d').settle().text).toContain('REPLAY 0/6');
});

test('m shows the chances that the shot was made against', () => {
	const game = careless().press('rlllm').settle();
	expect(game.art[0].slice(3, 12)).toBe('50!50  - ');
	expect(game.art[1].slice(0, 3)).toMatch(/^50/);
	expect(game.press('l').settle().words).toContain("This shot's chance was 50%.");
	expect(game.press('m').art.join('')).not.toMatch(/\d/);
});

test('Versus has a review of your own shots', () => {
	expect(driveReplay(fixture('record-2-versus')).press('v').settle().words).toMatch(/Aim [A-F].*Luck \w+/s);
});

test("Scout's aim and luck add up to the way from 91% to the result", () => {
	const game = driveGame({...PEOPLE, scout: true}).press('4 0 o\r5 5 p\r1 1 o\rv');
	const [, aim, luck] = game.settle().words.match(/([\d.]+) points lost.*?([\d.]+) points won/s);
	expect(91.1 - Number(aim) + Number(luck)).toBeCloseTo(0, 0);
	expect(game.press('\r\r').settle().words).toContain('The hint: search 0 7');
	expect(game.press('s').settle().words).toMatch(/Better: search 0 7.*Chance of winning: 100%, then 50%/s);
});

test('a game without a review says why', () => {
	const {options, ...record} = fixture('record-2-versus');
	const withRules = rules => driveReplay({...record, options: {...options, ...rules}, moves: []});
	expect(driveGame(PEOPLE).press('2 7 o\rv').words).toContain('Classic Paintball has no review');
	expect(withRules({salvo: true}).press('v').words).toContain('Salvos have no review');
	expect(withRules({salvo: true}).press('n').words).toContain('Salvos have no review');
	expect(withRules({versus: 'friend'}).press('v').words).toContain('Two players at one keyboard get no review');
	expect(withRules({}).press('v').words).toContain('There are no moves to review.');
	const linked = fixture('record-2-link');
	expect(driveReplay({...linked, moves: linked.moves.slice(0, -3)}).press('v').words).toContain('played out');
});

test("over a link, a costly shot is numbered among the player's own", () => {
	const review = driveReplay(fixture('record-2-link')).press('v').settle();
	expect(review.words).toContain('Turn 1 Searched a poor spot');
	expect(review.press('s').text).toContain('REPLAY 2/3');
});

test('the keys offer a review only where there is one', () => {
	expect(driveGame(PEOPLE).press('2 7 o\r').resize({columns: 120}).text).not.toContain('v review');
	expect(
		driveGame({...PEOPLE, scout: true})
			.press('2 7 o\r')
			.resize({columns: 120}).text,
	).toContain('v review');
});
