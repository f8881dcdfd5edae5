import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Problem} from '../../../source/engine/problem.js';
import {checkRoom, randomLayout} from '../../../source/games/battleboats/rules/random-layout.js';
import {knownWater} from '../../../source/games/battleboats/rules/view.js';
import {computerSalvo, computerShot} from '../../../source/games/battleboats/solver/computer.js';
import {suggestSalvo} from '../../../source/games/battleboats/solver/suggest.js';
import {BattleBoatBoard, battleboats, createRandom, hitChances, suggestShot} from '../../../source/index.js';
import {anyFleet, anySeed, keysOf} from '../../support/arbitraries.js';
import {enumerateChances, largestGap} from '../../support/enumerate.js';

const TEN_BOATS = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const anyOptions = fc
	.record({fleet: anyFleet, size: fc.integer({min: 8, max: 15}), apart: fc.boolean()})
	.filter(options => !(checkRoom(options.fleet, options) instanceof Problem));

const matchOf = (options, seed) => battleboats.start(options, battleboats.deal(options, createRandom(seed)));
const keyOf = ({x, y}) => `${x},${y}`;
const boat = (x, y, length, vertical = false) => ({x, y, length, vertical});

/** The boat's cells and all those that touch them, on the board or off it. */
const aroundOf = placement =>
	[-1, 0, 1].flatMap(dx => [-1, 0, 1].flatMap(dy => keysOf({...placement, x: placement.x + dx, y: placement.y + dy})));

/** The view after about this share of the cells is shot, short of the shot that would end the game. */
function viewAfter(options, seed, share) {
	const {size} = options;
	const match = matchOf(options, seed);
	const random = createRandom(`${seed} shots`);
	for (let cell = 0; cell < size * size; cell++) {
		if (random() > share) continue;
		const before = match.view();
		match.play({x: cell % size, y: Math.floor(cell / size)});
		if (match.isOver()) return before;
	}
	return match.view();
}

test('a view carries `apart` only when it is true', () => {
	const start = {fleet: [2], shots: [], sunk: []};
	expect(matchOf({fleet: [2], apart: false}, 'any').view()).toStrictEqual(start);
	expect(matchOf({fleet: [2], size: 9, apart: true}, 'any').view()).toStrictEqual({...start, size: 9, apart: true});
});

test.each([
	[{size: 7}, /from 8 to 15, not 7/],
	[{size: 16}, /from 8 to 15, not 16/],
	[{size: '10'}, /from 8 to 15, not "10"/],
	[{size: null}, /from 8 to 15, not null/],
	[{apart: 'yes'}, /true or false, not "yes"/],
])('every way into the library refuses %j', (waters, message) => {
	const options = {...waters, fleet: [2]};
	for (const call of [
		() => battleboats.deal(options, createRandom('any')),
		() => battleboats.start(options, {boats: [boat(0, 0, 2)]}),
		() => new BattleBoatBoard([2], createRandom('any'), waters),
		() => suggestShot({...options, shots: [], sunk: []}),
		() => hitChances({...options, shots: [], sunk: []}),
	]) {
		expect(call).toThrow(RangeError);
		expect(call).toThrow(message);
	}
});

test('boats that meet at a corner are refused only when they must keep apart', () => {
	const boats = [boat(0, 0, 2), boat(2, 1, 3)];
	expect(battleboats.start({fleet: [2, 3]}, {boats}).isOver()).toBe(false);
	expect(() => battleboats.start({fleet: [2, 3], apart: true}, {boats})).toThrow(/touches .* even at a corner/);
});

test('a dealt fleet is on the board, and no boat is where another forbids', () => {
	fc.assert(
		fc.property(anyOptions, anySeed, (options, seed) => {
			const {boats} = battleboats.deal(options, createRandom(seed));
			expect(boats.map(({length}) => length)).toEqual(options.fleet);
			const numbers = boats.flatMap(keysOf).flatMap(key => key.split(',').map(Number));
			expect(numbers.filter(number => number < 0 || number >= options.size)).toEqual([]);
			for (const [index, placement] of boats.entries()) {
				const forbidden = boats.slice(0, index).flatMap(options.apart ? aroundOf : keysOf);
				expect(keysOf(placement).filter(key => forbidden.includes(key))).toEqual([]);
			}
		}),
		{numRuns: 60, examples: [[{fleet: TEN_BOATS, size: 10, apart: true}, 'ten']]},
	);
});

test('every layout of two boats apart is dealt equally often', () => {
	const options = {fleet: [6, 6], size: 8, apart: true};
	const berths = [0, 1, 2].flatMap(along =>
		[0, 1, 2, 3, 4, 5, 6, 7].flatMap(across => [boat(along, across, 6), boat(across, along, 6, true)]),
	);
	const layouts = berths.flatMap(first =>
		berths.filter(second => !keysOf(second).some(key => aroundOf(first).includes(key))),
	).length;
	const [random, counts, mean] = [createRandom('even'), new Map(), 40];
	for (let game = 0; game < mean * layouts; game++) {
		const layout = JSON.stringify(battleboats.deal(options, random));
		counts.set(layout, (counts.get(layout) ?? 0) + 1);
	}
	const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
	expect(counts.size).toBe(layouts);
	expect(Math.abs(chiSquare - (layouts - 1))).toBeLessThan(3.5 * Math.sqrt(2 * layouts));
});

test('a crowded fleet is refused, with the cause, before a number is drawn', () => {
	const random = () => expect.unreachable();
	expect(() => battleboats.deal({fleet: TEN_BOATS, size: 8, apart: true}, random)).toThrow(
		/4 3 3 2 2 2 1 1 1 1 is too crowded for a board of size 8 when boats may not touch/,
	);
	const placed = [boat(1, 1, 6), boat(1, 4, 6), boat(1, 6, 6)];
	expect(() => randomLayout([2], random, {size: 8, apart: true}, placed)).toThrow(
		/leave too little room for the rest \(2\)/,
	);
});

test('the known water is the unshot cells around the wrecks, and has no chance', () => {
	const shots = [
		{x: 1, y: 1, result: 'miss'},
		{x: 0, y: 0, result: 'sunk'},
	];
	const view = {fleet: [1, 1], shots, sunk: [boat(0, 0, 1)]};
	expect(knownWater(view)).toEqual([]);
	expect(knownWater({...view, apart: true}).map(keyOf)).toEqual(['1,0', '0,1']);
	expect(hitChances({...view, apart: true})[0].slice(0, 3)).toEqual([0, 0, expect.closeTo(1 / 96, 9)]);
});

test('under any rules, hitChances is within 0.01 of full enumeration', () => {
	fc.assert(
		fc.property(anyOptions, anySeed, fc.constantFrom(0.3, 0.6, 0.8), (options, seed, share) => {
			const view = viewAfter(options, seed, share);
			const truth = enumerateChances(view, 5e5);
			fc.pre(truth !== undefined);
			expect(largestGap(hitChances(view), truth)).toBeLessThan(0.01);
		}),
		{numRuns: 40},
	);
});

test('ten 1-cell boats read 10% everywhere', () => {
	const chances = hitChances({fleet: Array(10).fill(1), shots: [], sunk: []}).flat();
	expect(new Set(chances.map(chance => Math.round(100 * chance)))).toEqual(new Set([10]));
});

test('a map has every symmetry of its position, exactly, and no other', () => {
	const transposed = chances => chances.map((row, y) => row.map((_, x) => chances[x][y]));
	const empty = hitChances({fleet: TEN_BOATS, apart: true, shots: [], sunk: []});
	expect([transposed(empty), empty.toReversed()]).toEqual([empty, empty]);
	const struck = hitChances({fleet: [5, 4, 3, 3, 2], size: 15, shots: [{x: 2, y: 2, result: 'hit'}], sunk: []});
	expect(transposed(struck)).toEqual(struck);
	expect(largestGap(struck, struck.toReversed())).toBeGreaterThan(0.2);
});

test.each(['easy', 'normal', 'hard'])(
	'%s sinks any fleet in salvos of different cells, with known water only as a last resort',
	level => {
		fc.assert(
			fc.property(anyOptions, anySeed, fc.integer({min: 1, max: 10}), (options, seed, count) => {
				const match = matchOf(options, seed);
				while (!match.isOver()) {
					const view = match.view();
					const shot = view.shots.map(keyOf);
					const water = options.apart ? view.sunk.flatMap(aroundOf) : [];
					const left = Array.from({length: options.size ** 2}, (_, cell) =>
						keyOf({x: cell % options.size, y: Math.floor(cell / options.size)}),
					).filter(key => !shot.includes(key));
					const open = left.filter(key => !water.includes(key));
					const salvo = computerSalvo(level, view, seed, count);
					const keys = salvo.map(keyOf);
					expect(left.filter(key => keys.includes(key))).toHaveLength(Math.min(count, left.length));
					expect(open).toEqual(expect.arrayContaining(keys.slice(0, open.length)));
					expect(salvo[0]).toEqual(computerShot(level, view, seed));
					for (const cell of salvo) if (!match.isOver()) match.play(cell);
				}
			}),
			{numRuns: 6},
		);
	},
);

test('a salvo surrounds a hit before it searches, and carries on from the cells already aimed', () => {
	const view = {fleet: [3, 2], shots: [{x: 4, y: 4, result: 'hit'}], sunk: []};
	const salvo = suggestSalvo(view, 6);
	expect(salvo.slice(0, 4).map(keyOf).sort()).toEqual(['3,4', '4,3', '4,5', '5,4']);
	expect(suggestSalvo(view, 4, salvo.slice(0, 2))).toEqual(salvo.slice(2));
});

/** Every legal fleet that begins with these boats, longest first. */
function fleetsFrom(boats) {
	const room = boats.length < 10 ? 20 - boats.reduce((sum, length) => sum + length, 0) : 0;
	const lengths = [1, 2, 3, 4, 5, 6].filter(length => length <= Math.min(room, boats.at(-1) ?? 6));
	return lengths.flatMap(length => [[...boats, length], ...fleetsFrom([...boats, length])]);
}

test('where boats may touch, all 1,253 legal fleets can be dealt on the smallest board', () => {
	const dealt = fleetsFrom([]).filter(
		fleet => randomLayout(fleet, createRandom('all'), {size: 8}).length === fleet.length,
	);
	expect(dealt).toHaveLength(1253);
});
