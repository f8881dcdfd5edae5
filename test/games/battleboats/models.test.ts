import fc from 'fast-check';
import {expect, test} from 'vitest';
import {BattleBoatBoard, BattleBoatsGame, createRandom, Intent, paintball} from '../../../source/index.js';
import {anyCell, anyFleet, anySeed, anyShot, keysOf} from '../../support/arbitraries.js';

test('Battleboats agrees with a model made of sets', () => {
	const shots = fc.array(anyShot, {maxLength: 400, size: 'max'});
	fc.assert(
		fc.property(anyFleet, anySeed, shots, (fleet, seed, shots) => {
			const board = new BattleBoatBoard(fleet, createRandom(seed));
			const game = new BattleBoatsGame(board);
			const afloat = board.getBoats().map(boat => new Set(keysOf(boat.getPlacement())));
			const occupied = new Set(afloat.flatMap(cells => [...cells]));
			expect(occupied.size).toBe(fleet.reduce((sum, length) => sum + length));
			const expected = [];
			const actual = [];
			for (const [turn, {x, y}] of shots.entries()) {
				const struck = afloat.find(cells => cells.delete(`${x},${y}`));
				const sunk = afloat.filter(cells => cells.size === 0).length;
				const result = struck ? (struck.size === 0 ? 'sunk' : 'hit') : 'miss';
				const isOnBoard = [x, y].every(n => n >= 0 && n <= 9);
				expected.push([!!struck, result, sunk, turn + 1, isOnBoard, occupied.has(`${x},${y}`)].join());
				const hit = game.shot(x, y);
				const counts = [game.getBoatsSunk(), game.getTurnCount()];
				actual.push([hit, game.view().shots[turn].result, ...counts, game.isRevealed(x, y), game.isHit(x, y)].join());
			}
			expect(actual).toEqual(expected);
		}),
	);
});

test('Paintball agrees with a model made of the rules table', () => {
	const moves = fc.array(fc.tuple(fc.constantFrom('O', 'P'), fc.constantFrom('opponent', 'partner', 'other'), anyCell));
	const seen = new Set();
	fc.assert(
		fc.property(anySeed, moves, (seed, moves) => {
			const layout = paintball.deal({}, createRandom(seed));
			const match = paintball.start({}, layout);
			let [tries, found, ending] = [3, false, undefined];
			for (const [intent, aim, other] of moves) {
				const cell = layout[aim] ?? other;
				if (ending) {
					expect(() => match.play({...cell, intent})).toThrow('already over');
					break;
				}
				const who = Object.keys(layout).find(name => layout[name].x === cell.x && layout[name].y === cell.y);
				const row = intent === 'P' && found ? 'cheat' : `${intent} ${who}`;
				ending = {'O opponent': 'shot-opponent', 'O partner': 'shot-partner', 'P opponent': 'alerted-opponent'}[row];
				if (row === 'P partner') [tries, found] = [tries * 2, true];
				else if (!ending && --tries === 0) ending = 'out-of-tries';
				seen.add(row).add(ending);

				match.play({...cell, intent});
				const view = match.view();
				expect([view.tries, !!view.partner, view.ending, match.isOver()]).toEqual([tries, found, ending, !!ending]);
			}
		}),
		{numRuns: 500},
	);
	expect([...seen]).toEqual(expect.arrayContaining(['cheat', 'P partner', 'P opponent', 'O partner', 'out-of-tries']));
});

test('an illegal Paintball move or layout is a RangeError that costs nothing', () => {
	const cell = {x: 1, y: 1};
	const match = paintball.start({}, {opponent: cell, partner: {x: 2, y: 2}});
	expect(() => match.play({x: 10, y: 0, intent: Intent.OPPONENT})).toThrow(RangeError);
	expect(() => match.play({x: 0, y: 0, intent: 'Z'})).toThrow(RangeError);
	expect(match.view()).toStrictEqual({tries: 3, moves: []});
	expect(() => paintball.start({}, {opponent: cell, partner: cell})).toThrow(RangeError);
});
