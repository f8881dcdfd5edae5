import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {positionOf} from '../../source/engine/position.js';
import {anyCell, anyFleet, anySeed, keysOf} from '../support/arbitraries.js';
import {deal, dealVersus, load, shot} from '../support/deal.js';
import {boat, driveRecord} from '../support/screens.js';

const LOOKS = [{isPicture: false}, {isPicture: true}];

const frame = (record, debug, window) => driveRecord(record, {debug, window}).styled;

/** The looks take turns, since drawing is what these tests spend their time on. */
let turn = 0;

/** Every frame of the effect that the keys start, and then the still screen. */
function framesAfter(record, keys, window) {
	const game = driveRecord(record, {window}).press(keys);
	const frames = [];
	for (; game.screen.tickIn > 0; game.wait()) frames.push(game.styled);
	return [...frames, game.settle().styled];
}

function expectAlike(a, b) {
	expect(positionOf(load(b)).view).toStrictEqual(positionOf(load(a)).view);
	const look = LOOKS[turn++ % LOOKS.length];
	expect(frame(b, false, look)).toBe(frame(a, false, look));
	expect(frame(b, true, look)).not.toBe(frame(a, true, look));
}

test('two fleets with the same results give the same view and frame', () => {
	const shots = fc.array(anyCell, {maxLength: 60, size: 'max'});
	fc.assert(
		fc.property(anyFleet, anySeed, anySeed, shots, (fleet, seed, otherSeed, shots) => {
			const a = {...deal({game: 'battleboats', fleet}, seed), seed: 'secret'};
			// The first boat moves and the rest stay, so that hits and sinkings can be alike too.
			const [was, ...rest] = a.layout.boats;
			const [moved] = deal({game: 'battleboats', fleet}, otherSeed).layout.boats;
			const [wasKeys, movedKeys] = [keysOf(was), keysOf(moved)];
			fc.pre(wasKeys.join() !== movedKeys.join() && !rest.flatMap(keysOf).some(key => movedKeys.includes(key)));
			const moves = shots
				.filter(({x, y}) => wasKeys.includes(`${x},${y}`) === movedKeys.includes(`${x},${y}`))
				.map(shot);
			expectAlike({...a, moves}, {...a, moves, layout: {boats: [moved, ...rest]}});
		}),
		{numRuns: 16},
	);
});

test('two Paintball layouts with the same results give the same view and frame', () => {
	const cells = fc.uniqueArray(anyCell, {minLength: 5, maxLength: 5, selector: ({x, y}) => `${x},${y}`});
	fc.assert(
		fc.property(cells, fc.boolean(), ([opponent, other, partner, spare, empty], isFound) => {
			const miss = {...empty, intent: 'O'};
			// A cheat aimed at the opponent must look like a cheat aimed at nobody.
			const moves = isFound
				? [miss, {...partner, intent: 'P'}, {...opponent, intent: 'P'}]
				: [miss, {...empty, intent: 'P'}];
			const a = {...deal({game: 'paintball', opponent, partner}, 'same'), moves};
			expectAlike(a, {...a, layout: {opponent: other, partner: isFound ? partner : spare}});
		}),
		{numRuns: 10},
	);
});

const fleetAt = (x, y) => ({game: 'battleboats', boats: [boat(0, 0, 2, 'h'), boat(x, y, 2, 'h')]});
const sea = (x, y) => deal(fleetAt(x, y), 'same');
const versus = (x, y) => dealVersus({...fleetAt(x, y), versus: 'hard'}, 'same', OWN);
const OWN = [boat(0, 0, 2, 'v'), boat(5, 0, 2, 'v')];
const scout = (x, y) => deal({game: 'paintball', scout: true, opponent: {x, y}, partner: {x: 9 - x, y: 9}}, 'same');

const field = (x, y) => deal({game: 'paintball', opponent: {x, y}, partner: {x: 1, y: 1}}, 'same');

describe.each(LOOKS)('in the look %j', look => {
	// Two picture boards need a larger window.
	const wide = {...look, columns: 100, rows: 30};

	test.each([
		['hints and the heat map', sea(3, 9), sea(7, 8), '0 0\r4 4\rmt', look],
		['Versus', versus(3, 9), versus(7, 8), '0 0\r1 0\r4 4\rmt', wide],
		['Scout', scout(5, 1), scout(2, 5), 'ot', look],
	])('%s show nothing of the layout but its results', (_name, a, b, keys, window) => {
		expect(framesAfter(b, keys, window)).toEqual(framesAfter(a, keys, window));
		expect(framesAfter(b, `${keys}d`, window)).not.toEqual(framesAfter(a, `${keys}d`, window));
	});

	test.each([
		['a miss beside a boat', sea(3, 9), sea(7, 8), '3 8\r', look],
		['a hit on either end of a boat', sea(3, 9), sea(2, 9), '3 9\r', look],
		['a sinking beside another boat', sea(0, 1), sea(7, 8), '0 0\r1 0\r', look],
		['a shot and its reply', versus(3, 9), versus(2, 9), '3 9\r', wide],
		['paint beside the opponent', field(5, 4), field(9, 9), '4 4 o\r', look],
		['finding the partner', field(2, 1), field(9, 9), '1 1 p\r', look],
	])('no frame of %s gives anything away', (_name, a, b, keys, window) => {
		const frames = framesAfter(a, keys, window);
		expect(new Set(frames).size).toBeGreaterThan(1);
		expect(framesAfter(b, keys, window)).toEqual(frames);
	});
});
