import {deepStrictEqual} from 'node:assert';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Match} from '../../../../source/engine/match.js';
import {newRecord} from '../../../../source/engine/record.js';
import {playersOf} from '../../../../source/engine/seating.js';
import {placeRest} from '../../../../source/games/battleboats/placing.js';
import {knownWater} from '../../../../source/games/battleboats/rules/view.js';
import {encodeRecord} from '../../../../source/saves/record-format.js';
import {gameOf, load, shot} from '../../../support/deal.js';
import {boardOf, cellsOf, isLegal, key, Model} from './model.js';

const SIZES = [8, 9, 10, 11, 12, 13, 14, 15];

const TURN_RULES = [{}, {again: true}, {salvo: true}];

const SEATINGS = [
	{},
	...['easy', 'normal', 'hard', 'friend'].flatMap(versus => TURN_RULES.map(rule => ({versus, ...rule}))),
];

const COMBINATIONS = SEATINGS.flatMap(seating => [false, true].map(apart => ({...seating, apart})));

/** Any of these fits the smallest board, apart. */
const anyFleet = fc.array(fc.integer({min: 1, max: 4}), {minLength: 1, maxLength: 5});

/** Mostly a boat's cell, so that games end; otherwise any cell, a repeat, or one off the board. */
function aim({target, rules, shotsDue}, rolls) {
	const cells = new Map();
	while (cells.size < shotsDue) {
		const intact = target.boats.flatMap(cellsOf).filter(cell => !target.tried.has(key(cell)));
		const offBoard = [-1, rules.size].map(x => ({x, y: 0}));
		const kinds = [intact, intact, intact, boardOf(rules.size), target.results, offBoard];
		const kind = kinds[rolls.next().value % kinds.length];
		const cell = kind[rolls.next().value % kind.length];
		if (cell) cells.set(key(cell), {x: cell.x, y: cell.y});
	}
	return [...cells.values()];
}

function expectBoard(board, fleet) {
	const known = {
		turns: board.turns,
		fired: board.fired,
		latest: board.latest,
		sunk: board.sunk,
		water: knownWater(board),
	};
	// Node's own comparison is many times quicker, and this runs after every move.
	deepStrictEqual(known, {
		turns: fleet.turns,
		fired: fleet.results.length,
		latest: fleet.results.slice(-100),
		sunk: fleet.sunk,
		water: fleet.knownWater,
	});
}

function expectSame({snapshot: {view, seat, isOver, isMyMove}}, model) {
	const {rules, winner, fleets} = model;
	expectBoard(view.enemy, fleets[1 - seat]);
	if (rules.versus) expectBoard(view.home, fleets[seat]);
	expect(isOver).toBe(winner !== undefined);
	if (isOver) return expect(view.outcome).toBe(winner === seat ? 'won' : 'lost');
	expect(isMyMove ? seat : 1).toBe(model.seat);
	expect(view.enemy.boats).toBeUndefined();
	if (isMyMove) expect(view.salvo).toBe(rules.salvo && model.shotsDue);
}

function expectRefusals(game, cells, {salvo}) {
	const spare = {x: -2, y: -2};
	const wrong = salvo
		? [shot(cells[0]), {kind: 'salvo', shots: cells.slice(1)}, {kind: 'salvo', shots: [...cells, spare]}]
		: [{kind: 'salvo', shots: cells}];
	if (cells.length > 1) wrong.push({kind: 'salvo', shots: cells.with(0, cells[1])});
	for (const move of wrong) expect(() => game.play(move)).toThrow(RangeError);
}

/** Plays a whole game beside the model. `choose` gives the keyboard's cells. */
function playBoth(rules, fleet, seed, choose) {
	let record = newRecord(gameOf('battleboats'), {...rules, size: String(rules.size), fleet: fleet.join()}, seed);
	const game = new Match(record, latest => (record = latest));
	const [, computer] = playersOf(record);
	/** Has the computer move, if it is its turn. The match is not run, so that each move can be compared. */
	const advance = () => {
		if (game.snapshot.isMyMove) return false;
		game.play(computer.move(game.view(1)), 1);
		return true;
	};
	const layouts = [[], record.layout.boats];
	while (game.snapshot.view.isPlacing) {
		const {view, seat} = game.snapshot;
		layouts[seat] = placeRest(view.enemy, [], seed, seat);
		game.play({kind: 'place', boats: layouts[seat]});
	}
	advance();
	for (const boats of layouts.slice(rules.versus ? 0 : 1)) {
		expect([boats.map(boat => boat.length), isLegal(boats, rules)]).toEqual([fleet, true]);
	}
	const model = new Model(layouts, rules);
	while (model.winner === undefined) {
		if (advance()) {
			const {seat: _seat, kind: _kind, ...move} = record.moves.at(-1);
			const cells = move.shots ?? [move];
			expect(model.target.untried.filter(cell => cells.map(key).includes(key(cell)))).toHaveLength(model.shotsDue);
			model.shoot(cells);
		} else {
			const cells = choose(model);
			expectRefusals(game, cells, rules);
			game.play(rules.salvo ? {kind: 'salvo', shots: cells} : shot(cells[0]));
			model.shoot(cells);
		}
		expectSame(game, model);
	}
	expect(new Match(load(JSON.parse(encodeRecord(record)))).snapshot).toEqual(game.snapshot);
	return model;
}

test.each(COMBINATIONS)('%j plays as the model does, on every size', {timeout: 30_000}, combination => {
	for (const size of SIZES) {
		const rules = {...combination, size};
		fc.assert(
			fc.property(anyFleet, fc.nat(), fc.infiniteStream(fc.noBias(fc.nat())), (fleet, seed, rolls) => {
				playBoth(rules, fleet, String(seed), model => aim(model, rolls));
			}),
			{seed: fc.readConfigureGlobal().seed + fc.hash(JSON.stringify(rules)), numRuns: 1, endOnFailure: true},
		);
	}
});

// Single cells are found last, so the computer's salvos outnumber the cells that could still hold a boat.
test.each(['easy', 'normal', 'hard'].flatMap(versus => [false, true].map(apart => ({versus, apart}))))(
	'%j fires whole salvos until the board runs out',
	{timeout: 30_000},
	combination => {
		const wasted = ({shotsDue}) => Array.from({length: shotsDue}, (_, y) => ({x: -1, y}));
		fc.assert(
			fc.property(fc.nat(), seed => {
				const {winner} = playBoth({...combination, size: 8, salvo: true}, Array(8).fill(1), String(seed), wasted);
				expect(winner).toBe(1);
			}),
			{numRuns: 4, endOnFailure: true},
		);
	},
);
