import type {Board, Mark, Marks} from '../rules/board.js';

/** One deduction: these cells must have this mark. Some of them may have it already. */
export type Step = {
	readonly cells: readonly number[];
	readonly mark: Mark;
	/** The cells that it follows from. */
	readonly evidence: readonly number[];
	/** Why, in one sentence. */
	readonly reason: string;
};

/** One kind of reasoning, and every step that it finds. It may assume that simpler techniques find nothing new. */
export type Technique = (board: Board, marks: Marks) => Iterable<Step>;

/** Gives the mark to those of the cells that have none, and returns them. */
export function fill(marks: Mark[], cells: readonly number[], mark: Mark): number[] {
	const clear = cells.filter(cell => marks[cell] === 'clear');
	for (const cell of clear) marks[cell] = mark;
	return clear;
}
