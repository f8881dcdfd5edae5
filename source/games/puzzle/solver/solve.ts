import type {Board, Marks} from '../rules/board.js';
import type {Level} from '../rules/puzzle.js';
import {fleet} from './fleet.js';
import {counts, diagonals, shapes, surroundings} from './local.js';
import {lookahead} from './lookahead.js';
import {fill, type Step, type Technique} from './step.js';

const LOCAL = [counts, shapes, diagonals, surroundings];

/** The techniques that each level may need, the simplest first. Seeds depend on what they find. */
const TECHNIQUES: Record<Level, readonly Technique[]> = {
	easy: LOCAL,
	normal: [...LOCAL, fleet],
	hard: [...LOCAL, fleet, lookahead],
};

/** All that follows from the marks by a level's techniques. */
export function deduce(board: Board, level: Level, from: Marks = board.given): Marks {
	const marks = [...from];
	const advances = (technique: Technique): boolean =>
		[...technique(board, marks)].filter(({cells, mark}) => fill(marks, cells, mark).length > 0).length > 0;
	while (marks.includes('clear') && TECHNIQUES[level].some(advances));
	return marks;
}

/** The steps that mark something new, the simplest first, each with only its new cells. */
export function* stepsFrom(board: Board, level: Level, marks: Marks): Generator<Step, undefined> {
	for (const technique of TECHNIQUES[level]) {
		for (const step of technique(board, marks)) {
			const cells = step.cells.filter(cell => marks[cell] === 'clear');
			if (cells.length > 0) yield {...step, cells};
		}
	}
}
