import fc from 'fast-check';
import {expect, test} from 'vitest';
import {positionOf} from '../../source/games/position.js';
import {anyCell, anyFleet, anySeed, keysOf} from '../support/arbitraries.js';
import {deal, dealVersus} from '../support/deal.js';
import {boat, driveRecord} from '../support/screens.js';

const frame = (record, debug) => driveRecord(record, {debug}).styled;

function expectAlike(a, b) {
	expect(positionOf(b).view).toStrictEqual(positionOf(a).view);
	expect(frame(b, false)).toBe(frame(a, false));
	expect(frame(b, true)).not.toBe(frame(a, true));
}

test('two fleets with the same results give the same view and frame', () => {
	const shots = fc.array(anyCell, {maxLength: 60, size: 'max'});
	fc.assert(
		fc.property(anyFleet, anySeed, anySeed, shots, (fleet, seed, otherSeed, shots) => {
			const a = deal({game: 'battleboats', fleet}, seed);
			// The first boat moves and the rest stay, so that hits and sinkings can be alike too.
			const [was, ...rest] = a.layout.boats;
			const [moved] = deal({game: 'battleboats', fleet}, otherSeed).layout.boats;
			const [wasKeys, movedKeys] = [keysOf(was), keysOf(moved)];
			fc.pre(wasKeys.join() !== movedKeys.join() && !rest.flatMap(keysOf).some(key => movedKeys.includes(key)));
			const moves = shots.filter(({x, y}) => wasKeys.includes(`${x},${y}`) === movedKeys.includes(`${x},${y}`));
			expectAlike({...a, moves}, {...a, moves, layout: {boats: [moved, ...rest]}});
		}),
		{numRuns: 25},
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
		{numRuns: 15},
	);
});

const fleetAt = (x, y) => ({game: 'battleboats', boats: [boat(0, 0, 2, 'h'), boat(x, y, 2, 'h')]});
const sea = (x, y) => deal(fleetAt(x, y), 'same');
const versus = (x, y) => dealVersus({...fleetAt(x, y), versus: 'hard'}, 'same', OWN);
const OWN = [boat(0, 0, 2, 'v'), boat(5, 0, 2, 'v')];
const scout = (x, y) => deal({game: 'paintball', scout: true, opponent: {x, y}, partner: {x: 9 - x, y: 9}}, 'same');

test.each([
	['hints and the heat map', sea(3, 9), sea(7, 8), '0 0\r4 4\rmt'],
	['Versus', versus(3, 9), versus(7, 8), '0 0\r1 0\r4 4\rmt'],
	['Scout', scout(5, 1), scout(2, 5), 'ot'],
])('%s show nothing of the layout but its results', (_name, a, b, keys) => {
	const frameAfter = (record, pressed) => driveRecord(record).press(pressed).settle().styled;
	expect(frameAfter(b, keys)).toBe(frameAfter(a, keys));
	expect(frameAfter(b, `${keys}d`)).not.toBe(frameAfter(a, `${keys}d`));
});
