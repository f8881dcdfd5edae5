import {expect, test} from 'vitest';
import {formatPlacement} from '../../../source/games/battleboats/rules/placement.js';
import {BattleBoatBoard, battleboats, createRandom, DEFAULT_FLEET, paintball} from '../../../source/index.js';
import {keysOf} from '../../support/arbitraries.js';
import {deal} from '../../support/deal.js';

const GAMES = 100_000;

test('a corner holds a boat 8.00% of the time and a centre cell 21.36%', () => {
	const counts = new Map();
	for (let game = 0; game < GAMES; game++) {
		const {boats} = battleboats.deal({fleet: DEFAULT_FLEET}, createRandom(`seed-${game}`));
		for (const key of boats.flatMap(keysOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
	}
	for (const [keys, chance] of [
		[['0,0', '9,0', '0,9', '9,9'], 0.08],
		[['4,4', '5,4', '4,5', '5,5'], 0.2136],
	]) {
		const error = Math.sqrt((chance * (1 - chance)) / GAMES);
		for (const key of keys) expect(Math.abs(counts.get(key) / GAMES - chance)).toBeLessThan(3.5 * error);
	}
});

test('Paintball deals all 9,900 layouts evenly', () => {
	const counts = new Map();
	for (let game = 0; game < 2 * GAMES; game++) {
		const layout = JSON.stringify(paintball.deal({}, createRandom(String(game))));
		counts.set(layout, (counts.get(layout) ?? 0) + 1);
	}
	const mean = (2 * GAMES) / 9900;
	const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
	expect(counts.size).toBe(9900);
	expect(Math.abs(chiSquare - 9899)).toBeLessThan(3.5 * Math.sqrt(2 * 9899));
});

// People share layouts by their seeds, so these may never change.
test.each([
	['1', '1 0 5 h, 5 2 4 h, 4 4 3 v, 6 7 3 v, 9 4 2 v', [1, 6, 4, 8]],
	['maple-42', '4 5 5 h, 9 4 4 v, 2 0 3 v, 5 2 3 h, 0 8 2 v', [9, 2, 5, 8]],
	['2026-12-25', '5 0 5 v, 7 6 4 v, 6 0 3 h, 6 5 3 h, 6 8 2 v', [4, 5, 8, 9]],
	['größe', '2 1 5 h, 0 6 4 v, 8 6 3 v, 5 8 3 h, 9 1 2 v', [1, 3, 5, 7]],
])('the seed %s keeps its layouts', (seed, boats, people) => {
	expect(deal({game: 'battleboats'}, seed).layout.boats.map(formatPlacement).join(', ')).toBe(boats);
	const board = new BattleBoatBoard(DEFAULT_FLEET, createRandom(seed));
	expect(
		board
			.getBoats()
			.map(boat => formatPlacement(boat.getPlacement()))
			.join(', '),
	).toBe(boats);
	const {opponent, partner} = deal({game: 'paintball'}, seed).layout;
	expect([opponent.x, opponent.y, partner.x, partner.y]).toEqual(people);
});
