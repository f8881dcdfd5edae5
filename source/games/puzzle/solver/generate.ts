import {gridOf, type Point} from '../../../engine/grid.js';
import {createRandom, pick, type Random} from '../../../engine/random.js';
import {type Placement, placementsOn} from '../../boats/placement.js';
import {boardOf, type Marks, marksOf} from '../rules/board.js';
import {BOARDS, type Layout, LEVELS, type Level, puzzleOf, touch} from '../rules/puzzle.js';
import {deduce} from './solve.js';
import {fill} from './step.js';

/** The most cells that a puzzle gives. */
const MOST_CLUES: Record<Level, number> = {easy: 3, normal: 5, hard: 8};

/** The chance that a clue is a part of a boat, which tells more than water does. */
const BOAT_CLUE_CHANCE = 0.75;

/** A random layout of the level's fleet, or undefined if a boat is left with no room. */
function randomFleet(level: Level, random: Random): Placement[] | undefined {
	const {size, fleet} = BOARDS[level];
	const boats: Placement[] = [];
	for (const length of fleet) {
		const free = placementsOn(gridOf(size), length).filter(boat => !boats.some(other => touch(boat, other)));
		if (free.length === 0) return undefined;
		boats.push(pick(free, random));
	}
	return boats;
}

/** Solves by some level's techniques, and gives a cell each time that they are stuck. */
function chooseClues(level: Level, techniques: Level, boats: readonly Placement[], random: Random): Point[] {
	const grid = gridOf(BOARDS[level].size);
	const answer = marksOf(grid, boats);
	const clues: Point[] = [];
	let known: Marks = answer.map(() => 'clear');
	while (known.includes('clear')) {
		const wanted = random() < BOAT_CLUE_CHANCE ? 'boat' : 'water';
		// While any cell is clear, its line lacks both a boat cell and a water cell.
		const cell = pick(
			[...known.keys()].filter(other => known[other] === 'clear' && answer[other] === wanted),
			random,
		);
		clues.push(grid.at(cell));
		const marks = [...known];
		fill(marks, [cell], wanted);
		known = deduce(boardOf(puzzleOf(level, {boats, clues})), techniques, marks);
	}
	return clues;
}

/**
 * The puzzle for a seed, which is the same in every release. Deduction alone solves it, so it has one solution, and
 * the techniques of the level below do not.
 */
export function generate(level: Level, seed: string): Layout {
	const random = createRandom(`${level} ${seed}`);
	const easier = LEVELS[LEVELS.indexOf(level) - 1];
	for (;;) {
		const boats = randomFleet(level, random);
		if (!boats) continue;
		const solves = (techniques: Level, clues: readonly Point[]): boolean =>
			!deduce(boardOf(puzzleOf(level, {boats, clues})), techniques).includes('clear');
		// Start from enough clues for the level below, and take them away until this level's techniques are needed.
		let clues = chooseClues(level, easier ?? level, boats, random);
		for (const clue of clues) {
			const fewer = clues.filter(other => other !== clue);
			if (fewer.length === 0 || !solves(level, fewer)) continue;
			clues = fewer;
			if (clues.length <= MOST_CLUES[level] && !(easier && solves(easier, clues)))
				return {boats, clues: clues.sort((a, b) => a.y - b.y || a.x - b.x)};
		}
	}
}
