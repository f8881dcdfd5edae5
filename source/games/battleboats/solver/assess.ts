// How well a whole game was played.
import type {Coroutine} from '../../../engine/coroutine.js';
import {createRandom} from '../../../engine/random.js';
import {boardOptionsOf} from '../rules/board-options.js';
import {DEFAULT_FLEET} from '../rules/fleet.js';
import {randomLayout} from '../rules/random-layout.js';
import type {BoardView} from '../rules/shot-log.js';
import type {BattleboatsView} from '../rules/view.js';
import {cluesOf} from './clues.js';
import {solverTurns} from './play-out.js';
import {aimOf} from './review.js';

/** Each grade, with the turns lost for each shot that it stays below. */
const GRADES = Object.entries({
	'A+': 0.02,
	A: 0.045,
	'A-': 0.07,
	'B+': 0.1,
	B: 0.14,
	'B-': 0.18,
	'C+': 0.24,
	C: 0.3,
	'C-': 0.36,
	D: 0.5,
});

/** A letter grade for the turns that poor aim lost, over so many shots. */
export function gradeOf(lost: number, shots: number): string {
	return GRADES.find(([, limit]) => lost < limit * shots)?.[0] ?? 'F';
}

/** The turns that poor aim lost in a game. A repeat, or a shot off the board, loses a whole one. */
export function* turnsLost(board: BoardView): Coroutine<number> {
	let lost = board.fired - board.shots.length;
	for (const [index, shot] of board.shots.entries()) {
		const shots = board.shots.slice(0, index);
		const sunk = board.sunk.slice(0, shots.filter(({result}) => result === 'sunk').length);
		lost += aimOf(cluesOf({...board, shots, sunk}), shot).cost;
		yield;
	}
	return lost;
}

const SAMPLE_GAMES = 60;

const keyOf = (view: Pick<BattleboatsView, 'fleet' | 'size' | 'apart'>): string =>
	JSON.stringify([[...view.fleet].sort(), boardOptionsOf(view)]);

/** The handout's game starts with the benchmark's figure, from far more games than a player would wait for. */
const averages = new Map([[keyOf({fleet: DEFAULT_FLEET}), 43.9]]);

/** The solver's mean turns on random layouts, under this view's rules. */
export function* averageTurns(view: BattleboatsView): Coroutine<number> {
	const known = averages.get(keyOf(view));
	if (known !== undefined) return known;
	const [options, random] = [boardOptionsOf(view), createRandom('average')];
	let total = 0;
	for (let game = 0; game < SAMPLE_GAMES; game++)
		total += yield* solverTurns(randomLayout(view.fleet, random, options), options);
	averages.set(keyOf(view), total / SAMPLE_GAMES);
	return total / SAMPLE_GAMES;
}

/** The turns that luck saved in a game that sank the fleet: whatever aim does not explain of its distance from the average. */
export function* turnsOfLuck(board: BoardView, lost: number): Coroutine<number> {
	return (yield* averageTurns(board)) + lost - board.turns;
}
