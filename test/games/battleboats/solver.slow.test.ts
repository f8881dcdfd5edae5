import fc from 'fast-check';
import {expect, test} from 'vitest';
import {anyFleet, anySeed, anyShot, keysOf} from '../../support/arbitraries.js';
import {enumerateChances, largestGap} from '../../support/enumerate.js';
import {importInternals} from '../../support/internals.js';
import {CELLS} from '../../support/scout.js';

const {battleboats, computerShot, createRandom, DEFAULT_FLEET, hitChances, suggestShot} = await importInternals(
	'index',
	'games/battleboats/solver/computer',
);

const matchOf = (fleet, seed) => battleboats.start({fleet}, battleboats.deal({fleet}, createRandom(seed)));
const copy = view => JSON.parse(JSON.stringify(view));

/** The view after these shots, short of the one that would end the game. */
function viewAfter(match, shots) {
	let view = match.view();
	for (const shot of shots) {
		match.play(shot);
		if (match.isOver()) break;
		view = match.view();
	}
	return view;
}

/** Plays to the end and gives the turns. Throws at a shot that is repeated or off the board. */
function playOut(match, shoot) {
	const before = match.view().shots;
	const tried = new Set(before.map(({x, y}) => `${x},${y}`));
	while (!match.isOver()) {
		const {x, y} = shoot(match.view());
		if (tried.has(`${x},${y}`) || !/^\d,\d$/.test(`${x},${y}`)) throw new Error(`Wasted a shot at ${x} ${y}`);
		tried.add(`${x},${y}`);
		match.play({x, y});
	}
	return match.view().shots.length;
}

test('the solver finishes any legal game from any position, and never wastes a shot', () => {
	fc.assert(
		fc.property(anyFleet, anySeed, fc.array(anyShot, {maxLength: 80, size: 'max'}), (fleet, seed, shots) => {
			const view = viewAfter(matchOf(fleet, seed), shots);
			expect(suggestShot(copy(view))).toStrictEqual(suggestShot(view));
			const match = matchOf(fleet, seed);
			for (const shot of view.shots) match.play(shot);
			expect(() => playOut(match, suggestShot)).not.toThrow();
		}),
		{numRuns: 60},
	);
});

test('hitChances is within 0.01 of full enumeration', () => {
	fc.assert(
		fc.property(
			anyFleet,
			anySeed,
			fc.array(anyShot, {minLength: 30, maxLength: 150, size: 'max'}),
			(fleet, seed, shots) => {
				const view = viewAfter(matchOf(fleet, seed), shots);
				const truth = enumerateChances(view, 2e6);
				fc.pre(truth !== undefined);
				expect(largestGap(hitChances(view), truth)).toBeLessThan(0.01);
			},
		),
		{numRuns: 60},
	);
});

test('on the empty board, hitChances has the known figures, sums to the fleet, and repeats itself', () => {
	const view = {fleet: DEFAULT_FLEET, shots: [], sunk: []};
	const chances = hitChances(view);
	expect(Math.abs(chances[0][0] - 0.08)).toBeLessThan(0.01);
	expect(Math.abs(chances[4][4] - 0.2136)).toBeLessThan(0.01);
	expect(chances.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(17);
	expect(hitChances(copy(view))).toEqual(chances);
});

test('hitChances is indexed [y][x], and a repeat does not turn a hit into a miss', () => {
	const shots = [
		{x: 9, y: 0, result: 'hit'},
		{x: 9, y: 0, result: 'miss'},
		{x: 8, y: 0, result: 'miss'},
	];
	const view = {fleet: [2], shots, sunk: []};
	expect([hitChances(view)[1][9], hitChances(view)[0][9], suggestShot(view)]).toEqual([1, 0, {x: 9, y: 1}]);
});

const block = (count, length) => Array.from({length: count}, (_, x) => ({x, y: 0, length, vertical: true}));

test.each([
	['ten touching boats, each hit once', block(10, 2), (keys, {x, y}) => keys.includes(`${x},${y}`) && y === x % 2],
	['ten touching boats, with all the water shot', block(10, 2), (keys, {x, y}) => !keys.includes(`${x},${y}`)],
	['five touching boats, hit all but once', block(5, 4), (keys, {x, y}) => keys.includes(`${x},${y}`) && y < 3],
	[
		'ten scattered boats, each hit once',
		battleboats.deal({fleet: Array(10).fill(2)}, createRandom('ten')).boats,
		(keys, {x, y}) => keys.indexOf(`${x},${y}`) % 2 === 0,
	],
])('with %s, the chances add up to the cells left', (_name, boats, isShot) => {
	const keys = boats.flatMap(keysOf);
	const match = battleboats.start({fleet: boats.map(boat => boat.length)}, {boats});
	const view = viewAfter(
		match,
		CELLS.filter(cell => isShot(keys, cell)),
	);
	const left = keys.length - view.shots.filter(shot => shot.result === 'hit').length;
	expect(
		hitChances(view)
			.flat()
			.reduce((sum, chance) => sum + chance),
	).toBeCloseTo(left);
	expect(() => playOut(match, suggestShot)).not.toThrow();
});

test('a finished game has no chances and no shot, and an impossible view is a RangeError', () => {
	const sunk = {fleet: [1], shots: [{x: 0, y: 0, result: 'sunk'}], sunk: [{x: 0, y: 0, length: 1, vertical: false}]};
	expect(new Set(hitChances(sunk).flat())).toEqual(new Set([0]));
	expect(() => suggestShot(sunk)).toThrow(RangeError);
	expect(() => hitChances({fleet: [1], shots: [{x: 0, y: 0, result: 'hit'}], sunk: []})).toThrow(RangeError);
});

test('each level beats the one below', () => {
	const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(level => {
		const turns = Array.from({length: 200}, (_, seed) =>
			playOut(matchOf(DEFAULT_FLEET, `${seed}`), view => computerShot(level, view, `${seed}`)),
		);
		return turns.reduce((sum, count) => sum + count) / turns.length;
	});
	expect(easy - normal).toBeGreaterThan(3);
	expect(normal - hard).toBeGreaterThan(3);
	expect(hard).toBeLessThan(46);
});

/** The computer's first shots, when all of them miss. */
function searchOf(level, seed, count) {
	const shots = [];
	while (shots.length < count) {
		shots.push({...computerShot(level, {fleet: DEFAULT_FLEET, shots, sunk: []}, seed), result: 'miss'});
	}
	return shots;
}

test('from game to game, hard has eight openings and normal searches either colour', () => {
	const seeds = Array.from({length: 80}, (_, seed) => `${seed}`);
	expect(new Set(seeds.map(seed => JSON.stringify(searchOf('hard', seed, 15)))).size).toBe(8);
	expect(new Set(seeds.flatMap(seed => searchOf('normal', seed, 1)).map(({x, y}) => (x + y) % 2)).size).toBe(2);
});

test("hard's game is the solver's on a turned or mirrored board", () => {
	const quarterTurn = ({x, y, length, vertical}) => ({
		x: 10 - y - (vertical ? length : 1),
		y: x,
		length,
		vertical: !vertical && length > 1,
	});
	const mirror = boat => ({...boat, x: 10 - boat.x - (boat.vertical ? 1 : boat.length)});
	fc.assert(
		fc.property(anyFleet, anySeed, (fleet, seed) => {
			const resultsOf = (boats, shoot) => {
				const match = battleboats.start({fleet}, {boats});
				playOut(match, shoot);
				return match
					.view()
					.shots.map(shot => shot.result)
					.join();
			};
			const turns = [matchOf(fleet, seed).reveal().boats];
			while (turns.length < 4) turns.push(turns.at(-1).map(quarterTurn));
			const games = [...turns, ...turns.map(boats => boats.map(mirror))].map(boats => resultsOf(boats, suggestShot));
			expect(games).toContain(resultsOf(turns[0], view => computerShot('hard', view, seed)));
		}),
		{numRuns: 20},
	);
});

test('normal searches one colour and easy both; each finishes off a line of hits', () => {
	const colours = level => new Set(searchOf(level, 'any', 30).map(({x, y}) => (x + y) % 2));
	expect([colours('normal').size, colours('easy').size]).toEqual([1, 2]);
	const line = {fleet: [3], shots: [0, 1].map(x => ({x, y: 5, result: 'hit'})), sunk: []};
	for (const level of ['easy', 'normal']) expect(computerShot(level, line, 'any')).toEqual({x: 2, y: 5});
});

test('easy and normal finish any legal fleet', () => {
	fc.assert(
		fc.property(anyFleet, anySeed, fc.constantFrom('easy', 'normal'), (fleet, seed, level) => {
			expect(() => playOut(matchOf(fleet, seed), view => computerShot(level, view, seed))).not.toThrow();
		}),
		{numRuns: 40},
	);
});
