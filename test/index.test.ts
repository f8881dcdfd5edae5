import {expect, test} from 'vitest';
import {battleboats, createRandom, hitChances, Intent, paintball, suggestShot} from '../source/index.js';

/** Overwrites every number that can be reached from the value. */
function spoil(value: unknown): void {
	if (typeof value !== 'object' || value === null) return;
	for (const [key, inner] of Object.entries(value)) {
		if (typeof inner === 'number') Reflect.set(value, key, 99);
		else spoil(inner);
	}
}

const GAMES = [
	{
		name: 'paintball',
		game: paintball,
		options: {scout: true},
		movesFor: ({partner, opponent}) => [
			{...partner, intent: Intent.PARTNER},
			{...opponent, intent: Intent.OPPONENT},
		],
	},
	{name: 'battleboats', game: battleboats, options: {fleet: [1, 1]}, movesFor: ({boats}) => boats},
];

test.each(GAMES)('nothing given to $name or got from it reaches its state', ({game, options, movesFor}) => {
	const history = (touch: (value: unknown) => void): string[] => {
		const seen: string[] = [];
		const note = (value: unknown): void => {
			seen.push(JSON.stringify(value));
			touch(value);
		};
		const [given, layout] = [structuredClone(options), game.deal(options, createRandom('a'))];
		const moves = structuredClone(movesFor(layout));
		const match = game.start(given, layout);
		note([given, layout]);
		for (const move of moves) {
			note([match.play(move), move]);
			note([match.view(), match.reveal()]);
		}
		note([match.view(), match.isOver(), game.deal(options, createRandom('a'))]);
		return seen;
	};
	const untouched = history(() => {});
	expect(history(spoil)).toEqual(untouched);
});

test('the intents cannot be changed', () => {
	expect(Reflect.set(Intent, 'OPPONENT', 'P')).toBe(false);
});

test.each(GAMES)('$name refuses what is no move, no layout or no random source', ({game, options}) => {
	const match = game.start(options, game.deal(options, createRandom('a')));
	const before = match.view();
	for (const x of [Number.NaN, Number.POSITIVE_INFINITY, 0.5, '1', undefined]) {
		expect(() => match.play({x, y: 0, intent: Intent.OPPONENT})).toThrow(RangeError);
	}
	for (const nothing of [undefined, null, {}]) {
		expect(() => match.play(nothing)).toThrow(RangeError);
		expect(() => game.start(options, nothing)).toThrow(RangeError);
	}
	expect(match.view()).toEqual(before);
	for (const stuck of [0.5, 1, -1, Number.NaN]) expect(() => game.deal(options, () => stuck)).toThrow(RangeError);
});

test('Battleboats needs a fleet, and a shot off the board stays a miss', () => {
	expect(() => battleboats.deal({}, createRandom('a'))).toThrow(RangeError);
	const match = battleboats.start({fleet: [1]}, {boats: [{x: 0, y: 0, length: 1, vertical: false}]});
	expect(match.play({x: -1, y: 0})).toBe('miss');
});

test.each([hitChances, suggestShot])('%o refuses a sunk boat that cannot be', solve => {
	for (const wrong of [{x: 9}, {x: Number.NaN}, {length: 1e9}]) {
		const sunk = [{x: 0, y: 0, length: 2, vertical: false, ...wrong}];
		expect(() => solve({fleet: [2, 3], shots: [], sunk})).toThrow(RangeError);
	}
});
