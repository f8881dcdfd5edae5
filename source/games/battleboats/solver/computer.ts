import type {Point} from '../../../engine/grid.js';
import {createRandom, pick} from '../../../engine/random.js';
import {type BattleboatsView, withMisses} from '../rules/view.js';
import {type Clues, cluesOf} from './clues.js';
import {suggestSalvo, suggestShot} from './suggest.js';
import {SYMMETRIES, type Symmetry, transformView, untransformCell} from './symmetry.js';

/** How well the computer plays. */
export const LEVELS = ['easy', 'normal', 'hard', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

/** The levels that remember nothing between games. expert.ts has the other. */
type FixedLevel = Exclude<Level, 'expert'>;

const DIRECTIONS = [
	[1, 0],
	[-1, 0],
	[0, 1],
	[0, -1],
] as const;

/** The unshot cells that extend a line of hits or, if there are none, those next to any hit. */
function finishingShots({grid, hits, known}: Clues): Point[] {
	const isHit = (cell: Point): boolean => grid.has(cell) && hits.includes(grid.indexOf(cell));
	const beside: Point[] = [];
	const inLine: Point[] = [];
	for (const {x, y} of hits.map(grid.at)) {
		for (const [dx, dy] of DIRECTIONS) {
			const ahead = {x: x + dx, y: y + dy};
			if (!grid.has(ahead) || known.has(grid.indexOf(ahead))) continue;
			beside.push(ahead);
			if (isHit({x: x - dx, y: y - dy})) inLine.push(ahead);
		}
	}
	return inLine.length > 0 ? inLine : beside;
}

/** The cells of one chessboard colour: every boat longer than one cell covers one of them. */
function parityShots({afloat}: Clues, unshot: readonly Point[]): Point[] {
	return afloat.some(length => length > 1) ? unshot.filter(({x, y}) => (x + y) % 2 === 0) : [];
}

function chooseShot(level: FixedLevel, view: BattleboatsView, seed: string): Point {
	if (level === 'hard') return suggestShot(view);
	const clues = cluesOf(view);
	const unshot = clues.targets.map(clues.grid.at);
	const preferences = [finishingShots(clues), level === 'normal' ? parityShots(clues, unshot) : []];
	const candidates = preferences.find(cells => cells.length > 0) ?? unshot;
	return pick(candidates, createRandom(`${seed}\ncomputer\n${view.shots.length}`));
}

function chooseSalvo(level: FixedLevel, view: BattleboatsView, seed: string, count: number): Point[] {
	if (level === 'hard') return suggestSalvo(view, count);
	const salvo: Point[] = [];
	while (salvo.length < count) {
		const supposed = withMisses(view, salvo);
		if (cluesOf(supposed).targets.length === 0) break;
		salvo.push(chooseShot(level, supposed, seed));
	}
	return salvo;
}

/** The solver always opens the same way, so each game rotates or mirrors its view to make it less predictable. */
export function symmetryOf(seed: string): Symmetry {
	return pick(SYMMETRIES, createRandom(`${seed}\nsymmetry`));
}

/** The computer's next shot, from the results of its own shots alone. The seed makes its choices repeatable. */
export function computerShot(level: FixedLevel, view: BattleboatsView, seed: string): Point {
	const symmetry = symmetryOf(seed);
	return untransformCell(chooseShot(level, transformView(view, symmetry), seed), symmetry, view);
}

/** The computer's next `count` shots, at different unshot cells and all aimed at once; fewer if fewer are left. */
export function computerSalvo(level: FixedLevel, view: BattleboatsView, seed: string, count: number): Point[] {
	const symmetry = symmetryOf(seed);
	return chooseSalvo(level, transformView(view, symmetry), seed, count).map(cell =>
		untransformCell(cell, symmetry, view),
	);
}
