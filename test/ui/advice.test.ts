import {expect, test} from 'vitest';
import {finish} from '../../source/engine/coroutine.js';
import {roughChances, workOutChances} from '../../source/games/battleboats/solver/chances.js';
import {battleboats, hitChances, suggestShot} from '../../source/index.js';
import {deal} from '../support/deal.js';
import {fixture} from '../support/home.js';
import {boat, driveGame, driveReplay} from '../support/screens.js';

const SMALL = {game: 'battleboats', fleet: [3, 2]};
const EMPTY = {fleet: [3, 2], shots: [], sunk: []};

test('t aims at the suggested cell at once, and then shows its chance', () => {
	const {x, y} = suggestShot(EMPTY);
	const game = driveGame(SMALL).press('t');
	expect(game.text).toContain(`Target ${x} ${y}`);
	expect(game.settle().words).toContain(
		`Hint Shoot at ${x} ${y}. Chance of a hit ${Math.round(100 * hitChances(EMPTY)[y][x])}%`,
	);
	expect(game.press('\r').settle().text).not.toContain('Hint');
});

test('m draws each chance as a number, with a legend, and follows each shot', () => {
	const game = driveGame({game: 'battleboats', boats: [boat(9, 0, 2, 'v')]}).press('m9 0\r');
	expect(game.settle().art.slice(0, 2)).toEqual([`${' - '.repeat(8)}50 [X]`, `${' - '.repeat(9)}50 `]);
	expect(game.words).toContain('50%');
	expect(game.press('h\rlj').settle().text).toContain('Chance of a hit 100%');
	expect(game.press('m').art[2]).not.toMatch(/[\d-]/);
	expect(game.words).not.toContain('%');
});

test('a key is answered while the chances are being worked out, and moving the cursor starts no work', () => {
	const game = driveGame({game: 'battleboats'}).press('m').wait();
	expect(game.screen.tickIn).toBeDefined();
	expect(game.press('l').text).toContain('Target 1 0');
	expect(game.settle().press('jl').screen.tickIn).toBeUndefined();
	expect(game.press('mm').screen.tickIn).toBeUndefined();
});

test('a crowded board has a rough map after a small part of the work, and then the exact one', () => {
	const {options, layout} = deal(
		{game: 'battleboats', size: '15', apart: true, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]},
		'z',
	);
	const match = battleboats.start(options, layout);
	for (const [x, y] of [
		[7, 1],
		[6, 4],
		[3, 0],
		[8, 7],
		[13, 14],
		[3, 6],
	])
		match.play({x, y});
	const steps = [...roughChances(match.view())].length;
	const exact = workOutChances(match.view());
	for (let step = 0; step < 30 * steps; step++) expect(exact.next().done).toBe(false);
	const afloat = 20 - match.view().shots.filter(({result}) => result !== 'miss').length;
	expect(
		finish(roughChances(match.view()))
			.flat()
			.reduce((sum, chance) => sum + chance),
	).toBeCloseTo(afloat);

	const crowded = driveGame({game: 'battleboats', size: '15', apart: true, fleet: options.fleet}, {seed: 'z'});
	crowded.press('7 1\r6 4\r3 0\r8 7\r13 14\r3 6\r').settle().press('my');
	while (!/\d/.test(crowded.art[5])) crowded.wait();
	expect(crowded.screen.tickIn).toBe(0);

	const game = driveGame({game: 'battleboats'}).press('my');
	expect(game.settle().art[5].trim().split(/ +/).map(Number)).toEqual(
		hitChances({...EMPTY, fleet: [5, 4, 3, 3, 2]})[5].map(chance => Math.round(100 * chance)),
	);
});

test("following the hints takes the solver's turns, which are par, and is unranked", () => {
	const {options, layout} = deal(SMALL, 'test');
	const match = battleboats.start(options, layout);
	while (!match.isOver()) match.play(suggestShot(match.view()));
	const turns = match.view().shots.length;
	const {words} = driveGame(SMALL)
		.press(`-1 0\r${'t\r'.repeat(turns)}`)
		.settle();
	expect(words).toContain(`turns is ${turns + 1}. Par ${turns},`);
	expect(words).toContain('Unranked hints');
});

test("a replay gives each shot's chance, and any better cell", () => {
	const show = driveReplay(fixture('record-1-battleboats'));
	expect(show.press('lll').settle().words).toMatch(/Better: 0 1.*This shot's chance was 0%/s);
	expect(show.press('l').settle().words).toMatch(/As good as the hint.*This shot's chance was 100%/s);
});

const people = {game: 'paintball', opponent: {x: 7, y: 3}, partner: {x: 2, y: 7}};

test("under the handout's rules, there is no hint", () => {
	expect(driveGame(people).press('ot').settle().words).not.toMatch(/hint/i);
	expect(driveGame(people).press('m').styled).toBe(driveGame(people).styled);
});

test('Scout shows its clues, m marks where each could be, and its hint gives a cell and an intent', () => {
	const game = driveGame({...people, scout: true});
	expect(game.press('t').settle().words).toMatch(/Target 4 0.*Press o to attack 4 0. The best play wins 91%/s);
	expect(game.press('o').settle().press('j').art[0]).toContain('3/7');
	expect(game.words).not.toContain('one of');
	expect(game.art.join('')).not.toMatch(/[op?]/);
	const {words, art} = game.press('m').settle();
	expect(words).toContain('Your opponent is 3 away, your partner 7.');
	expect(words).toMatch(/Opponent in one of 13 cells.*Partner in one of 10 cells/);
	expect([art[3], art[7]]).toEqual([expect.stringMatching(/^ · ( o ){7}( · ){2}$/), ' p '.repeat(10)]);
	const [inBoth] = driveGame({...people, scout: true})
		.press('omy')
		.settle()
		.art[7].match(/^(...)\1{7}/);
	expect(inBoth).not.toMatch(/^ [·op] /);
});
