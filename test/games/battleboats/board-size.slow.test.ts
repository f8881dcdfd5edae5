import fc from 'fast-check';
import {expect, test} from 'vitest';
import {finish} from '../../../source/engine/coroutine.js';
import {checkBoats} from '../../../source/games/battleboats/rules/placement.js';
import {randomLayout} from '../../../source/games/battleboats/rules/random-layout.js';
import {computerShot} from '../../../source/games/battleboats/solver/computer.js';
import {solverTurns} from '../../../source/games/battleboats/solver/play-out.js';
import {SYMMETRIES, transformView, untransformCell} from '../../../source/games/battleboats/solver/symmetry.js';
import {
	BattleBoat,
	BattleBoatBoard,
	BattleBoatsGame,
	createRandom,
	DEFAULT_FLEET,
	hitChances,
	suggestShot,
} from '../../../source/index.js';
import {anyFleet, anySeed, keysOf} from '../../support/arbitraries.js';
import {enumerateChances, largestGap} from '../../support/enumerate.js';

const gameOf = (fleet, seed, size) => new BattleBoatsGame(new BattleBoatBoard(fleet, createRandom(seed), {size}));
const boardOf = (boats, size) => BattleBoatBoard.fromBoats(boats.map(BattleBoat.at), {size});

/** The view after about this share of the cells is shot, short of the shot that would end the game. */
function viewAfter(fleet, seed, size, share) {
	const game = gameOf(fleet, seed, size);
	const random = createRandom(`${seed} shots`);
	for (let cell = 0; cell < size * size; cell++) {
		if (random() > share) continue;
		const before = game.view();
		game.shot(cell % size, Math.floor(cell / size));
		if (game.isOver()) return before;
	}
	return game.view();
}

/** Plays to the end, and gives the shots that were repeated or off the board. */
function wastedShots(game, shoot) {
	while (!game.isOver()) {
		const {x, y} = shoot(game.view());
		const isRepeat = game.isRevealed(x, y);
		game.shot(x, y);
		if (isRepeat || !game.isRevealed(x, y)) return [{x, y}];
	}
	return [];
}

test('a view carries its size, unless that is 10', () => {
	expect(gameOf([2], 'any', 15).view()).toStrictEqual({size: 15, fleet: [2], shots: [], sunk: []});
	expect(gameOf([2], 'any', 10).view()).toStrictEqual({fleet: [2], shots: [], sunk: []});
});

test.each([0, 7, 8.5, 16, Number.NaN])('a size of %d is refused', size => {
	expect(() => gameOf([1], 'any', size)).toThrow(/size is a whole number from 8 to 15/);
	expect(() => suggestShot({size, fleet: [1], shots: [], sunk: []})).toThrow(/size is a whole number/);
});

test('boats must fit the board that they are on', () => {
	const boats = [{x: 12, y: 14, length: 3, vertical: false}];
	expect(checkBoats(boats, {size: 15})).toBe(boats);
	expect(() => boardOf(boats, 14)).toThrow(/within 0 to 13/);
});

test.each([8, 15])('boats are scattered over the whole of a board of size %d, and no further', size => {
	const random = createRandom('scatter');
	const keys = new Set(Array.from({length: 2000}, () => randomLayout([3, 2], random, {size}).flatMap(keysOf)).flat());
	expect(keys).toEqual(
		new Set(Array.from({length: size * size}, (_, cell) => `${cell % size},${Math.floor(cell / size)}`)),
	);
});

test('the art lines up under two-digit axes', () => {
	const lines = String(boardOf([{x: 10, y: 10, length: 2, vertical: false}], 12)).split('\n');
	expect([lines[0], lines[10], lines[11]]).toEqual([
		'    0  1  2  3  4  5  6  7  8  9 10 11 ',
		' 9                                     ',
		'10                               <O==O>',
	]);
});

test('on 15×15, a miss near the top says nothing about the cell 128 further on', () => {
	const shots = [
		{x: 0, y: 0, result: 'miss'},
		{x: 8, y: 9, result: 'hit'},
	];
	const chances = hitChances({size: 15, fleet: [2], shots, sunk: []});
	expect([chances[8][8], chances[9][7], chances[9][9], chances[10][8]]).toEqual([0.25, 0.25, 0.25, 0.25]);
});

test.each([8, 11, 12, 15])('on a board of size %d, hitChances matches full enumeration', size => {
	const fleets = fc.array(fc.integer({min: 1, max: 6}), {minLength: 1, maxLength: 3});
	fc.assert(
		fc.property(fleets, anySeed, fc.constantFrom(0.1, 0.4, 0.7), (fleet, seed, share) => {
			const view = viewAfter(fleet, seed, size, share);
			const truth = enumerateChances(view, 1e6);
			fc.pre(truth !== undefined);
			expect(largestGap(hitChances(view), truth)).toBeLessThan(0.002);
		}),
		{numRuns: 15},
	);
});

test('on 15×15, with too many layouts to keep, hitChances stays near full enumeration', () => {
	const shots = viewAfter([6], 'open', 15, 0.25).shots.filter(shot => shot.result === 'miss');
	const view = {size: 15, fleet: [3, 3, 2], shots, sunk: []};
	expect(largestGap(hitChances(view), enumerateChances(view, 4e7))).toBeLessThan(0.005);
});

test.each([8, 11, 15])('on a board of size %d, each level finishes any fleet without wasting a shot', size => {
	for (const level of ['easy', 'normal', 'hard']) {
		fc.assert(
			fc.property(anyFleet, anySeed, (fleet, seed) => {
				expect(wastedShots(gameOf(fleet, seed, size), view => computerShot(level, view, seed))).toEqual([]);
			}),
			{numRuns: 4},
		);
	}
});

test('on 15×15 the solver needs well under half the board', () => {
	const turns = Array.from({length: 20}, (_, seed) =>
		finish(solverTurns(randomLayout(DEFAULT_FLEET, createRandom(`${seed}`), {size: 15}), {size: 15})),
	);
	expect(turns.reduce((sum, count) => sum + count) / turns.length).toBeLessThan(95);
});

test.each([8, 15])('turning a board of size %d turns its chances with it', size => {
	const view = viewAfter([4, 3, 2], 'turn', size, 0.75);
	const chances = hitChances(view);
	for (const symmetry of SYMMETRIES) {
		const expected = chances.map((row, y) =>
			row.map((_, x) => {
				const real = untransformCell({x, y}, symmetry, {size});
				return chances[real.y][real.x];
			}),
		);
		expect(largestGap(hitChances(transformView(view, symmetry)), expected)).toBeLessThan(1e-9);
	}
});
