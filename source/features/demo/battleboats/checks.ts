// These checks compute boat geometry themselves, so that a bug in the game's geometry cannot also hide in them.

import {BattleBoat} from '../../../games/battleboats/rules/battle-boat.js';
import {BattleBoatBoard} from '../../../games/battleboats/rules/battle-boat-board.js';
import {BattleBoatsGame} from '../../../games/battleboats/rules/battle-boats-game.js';
import {formatPlacement, type Placement} from '../../../games/battleboats/rules/placement.js';
import type {RuleCheck, Verify} from '../rule-check.js';

type Cell = readonly [x: number, y: number];

/** A new boat at one placement, alone in a new game. */
type Fixture = {
	readonly boat: BattleBoat;
	readonly game: BattleBoatsGame;
	readonly placement: Placement;
	readonly cells: readonly Cell[];
	/** Cells not on the boat: its neighbours, which may be off the board, and some far outside it. */
	readonly others: readonly Cell[];
	expect(call: string, actual: unknown, expected: unknown, cell?: Cell): void;
};

const CORNER: Cell = [0, 0];

const FAR_OUTSIDE: readonly Cell[] = [
	[-1, -1],
	[10, 10],
	[-1, 1],
	[10, 0],
	[0, 10],
	[2 ** 32 - 1, 0],
];

const range = (from: number, to: number): number[] => Array.from({length: to - from + 1}, (_, index) => from + index);
const isOnBoard = ([x, y]: Cell): boolean => x >= 0 && x <= 9 && y >= 0 && y <= 9;

function everyPlacement(): Placement[] {
	return range(1, 6).flatMap(length =>
		range(0, 10 - length).flatMap(along =>
			range(0, 9).flatMap(across => [
				{x: along, y: across, length, vertical: false},
				{x: across, y: along, length, vertical: true},
			]),
		),
	);
}

function fixtureOf(placement: Placement, verify: Verify): Fixture {
	const {x, y, length, vertical} = placement;
	const at = (along: number, across: number): Cell => (vertical ? [x + across, y + along] : [x + along, y + across]);
	const boat = BattleBoat.at(placement);
	const ring = [at(-1, 0), at(length, 0), ...range(-1, length).flatMap(along => [at(along, -1), at(along, 1)])];
	return {
		boat,
		placement,
		game: new BattleBoatsGame(BattleBoatBoard.fromBoats([boat])),
		cells: range(0, length - 1).map(along => at(along, 0)),
		others: [...ring, ...FAR_OUTSIDE],
		expect: (call, actual, expected, cell) =>
			verify(
				actual,
				expected,
				() => `${call}${cell ? ` at ${cell.join(' ')}` : ''}, boat ${formatPlacement(placement)}`,
			),
	};
}

/** Each check's plain title, its requirement, and what it calls. */
const DESCRIPTIONS = {
	isHit: ['isHit: only where it was hit', 'isHit is true only where hit', 'BattleBoat.hit and isHit'],
	hit: ['hit: marks one segment', 'hit marks the one segment', 'BattleBoat.hit and isHit'],
	isSunk: ['isSunk: needs every segment', 'isSunk needs every segment hit', 'BattleBoat.hit and isSunk'],
	shot: ['shot: true for a new hit only', 'shot is true for a new hit only', 'BattleBoatsGame.shot'],
	turns: ['Every shot costs a turn', 'Every shot counts as a turn', 'BattleBoatsGame.shot and getTurnCount'],
	isRevealed: ['isRevealed: only cells shot', 'isRevealed is true once shot', 'BattleBoatsGame.shot and isRevealed'],
	getBoatsSunk: [
		'getBoatsSunk: counts each once',
		'getBoatsSunk counts sunk boats',
		'BattleBoatsGame.shot and getBoatsSunk',
	],
	fog: ['The fog board: X, blank and ~~~', 'The fog board has X, blank and ~~~', 'BattleBoatsGame.shot and toString'],
} as const;

function check(id: keyof typeof DESCRIPTIONS, test: (fixture: Fixture) => void): RuleCheck {
	const [title, requirement, methods] = DESCRIPTIONS[id];
	const run = (verify: Verify): void => {
		for (const placement of everyPlacement()) test(fixtureOf(placement, verify));
	};
	return {id, game: 'battleboats', title, requirement, calls: `${methods}, on all 900 placements of a boat`, run};
}

/** The handout's methods, each over all 900 placements of a boat. */
export const BATTLEBOATS_CHECKS: readonly RuleCheck[] = [
	check('isHit', ({boat, cells, others, expect}) => {
		for (const cell of cells) {
			expect('isHit before the hit', boat.isHit(...cell), false, cell);
			boat.hit(...cell);
			expect('isHit after the hit', boat.isHit(...cell), true, cell);
		}
		for (const cell of others) expect('isHit off the boat', boat.isHit(...cell), false, cell);
	}),
	check('hit', ({boat, placement, cells, others, expect}) => {
		for (const cell of others) boat.hit(...cell);
		for (const cell of cells) expect('isHit after hits off the boat', boat.isHit(...cell), false, cell);
		for (const target of cells) {
			const fresh = BattleBoat.at(placement);
			fresh.hit(...target);
			for (const cell of cells) expect('isHit after one hit', fresh.isHit(...cell), cell === target, cell);
		}
	}),
	check('isSunk', ({placement, cells, expect}) => {
		for (const spared of cells) {
			const boat = BattleBoat.at(placement);
			for (const cell of [...cells, ...cells]) if (cell !== spared) boat.hit(...cell);
			expect('isSunk with a segment spared', boat.isSunk(), false, spared);
			boat.hit(...spared);
			expect('isSunk with every segment hit', boat.isSunk(), true);
		}
	}),
	check('shot', ({game, cells, others, expect}) => {
		for (const cell of others) expect('shot off the boat', game.shot(...cell), false, cell);
		for (const cell of cells) {
			expect('shot', game.shot(...cell), true, cell);
			expect('repeated shot', game.shot(...cell), false, cell);
		}
	}),
	check('turns', ({game, cells, others, expect}) => {
		for (const [index, cell] of [...others, ...cells, ...cells].entries()) {
			game.shot(...cell);
			expect('getTurnCount after a shot', game.getTurnCount(), index + 1, cell);
		}
	}),
	check('isRevealed', ({game, cells, others, expect}) => {
		// Shots off the board come first, to show that they reveal no cell on it.
		for (const cell of others) if (!isOnBoard(cell)) game.shot(...cell);
		for (const cell of [...cells, ...others]) {
			expect('isRevealed before its shot', game.isRevealed(...cell), false, cell);
			game.shot(...cell);
			expect('isRevealed after its shot', game.isRevealed(...cell), isOnBoard(cell), cell);
		}
	}),
	check('getBoatsSunk', ({boat, cells, others, expect}) => {
		const [x, y] = others.find(isOnBoard) ?? CORNER;
		const neighbour = BattleBoat.at({x, y, length: 1, vertical: false});
		const game = new BattleBoatsGame(BattleBoatBoard.fromBoats([neighbour, boat]));
		for (const cell of cells) {
			expect('getBoatsSunk before a shot', game.getBoatsSunk(), 0, cell);
			game.shot(...cell);
		}
		for (const cell of cells) game.shot(...cell);
		expect('getBoatsSunk after repeats', game.getBoatsSunk(), 1);
		game.shot(x, y);
		expect('getBoatsSunk with a touching boat sunk too', game.getBoatsSunk(), 2);
	}),
	check('fog', ({game, cells, others, expect}) => {
		const [hit = CORNER] = cells;
		const [miss = CORNER, unshot = CORNER] = others.filter(isOnBoard);
		game.shot(...hit);
		game.shot(...miss);
		const rows = game.toString().split('\n');
		const artAt = ([x, y]: Cell): string | undefined => rows[y + 1]?.slice(2 + 3 * x, 5 + 3 * x);
		expect('a hit', artAt(hit), ' X ', hit);
		expect('a miss', artAt(miss), '   ', miss);
		for (const cell of [unshot, ...cells.slice(1)]) expect('fog', artAt(cell), '~~~', cell);
	}),
];
