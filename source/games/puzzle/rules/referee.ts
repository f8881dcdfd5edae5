import type {Pause, Timed} from '../../../engine/clock.js';
import {formatPoint, type Point, samePoint} from '../../../engine/grid.js';
import type {Referee} from '../../../engine/rules.js';
import type {Placement} from '../../boats/placement.js';
import {type Board, boardOf, type Mark, type Marks, marksOf} from './board.js';
import {type Layout, type Level, type Options, puzzleOf, requireLegal} from './puzzle.js';

/** Gives cells a mark. Given cells among them stay as they are. */
export type Marking = {readonly kind: 'mark'; readonly mark: Mark; readonly cells: readonly Point[]};

export type Move = Timed<Marking | {readonly kind: 'undo' | 'redo'} | Pause>;

/** One entry of the undo history. */
type State = {
	readonly marks: Marks;
	/** The cells that the player has marked, the earliest first. */
	readonly order: readonly number[];
	/** The move that led here. */
	readonly last?: Marking;
};

export type View = State & {
	readonly level: Level;
	readonly board: Board;
	readonly turns: number;
	/** The time played, in milliseconds. */
	readonly ms: number;
	readonly canUndo: boolean;
	readonly canRedo: boolean;
	readonly isSolved: boolean;
	readonly solution?: readonly Placement[];
};

function marked({grid, given}: Board, {marks, order}: State, move: Marking): State {
	const outside = move.cells.find(cell => !grid.has(cell));
	if (outside) throw new RangeError(`${formatPoint(outside)} is off the board.`);
	const changed = new Set(move.cells.map(grid.indexOf).filter(at => given[at] === 'clear' && marks[at] !== move.mark));
	return {
		marks: marks.map((mark, cell) => (changed.has(cell) ? move.mark : mark)),
		order: [...order.filter(cell => !changed.has(cell)), ...(move.mark === 'clear' ? [] : changed)],
		last: move,
	};
}

/** Whether a move spreads the last one's mark from the same cell, as a drag does. One undo takes back both. */
function continues({mark, cells: [start]}: Marking, last: Marking | undefined): boolean {
	const lastStart = last?.cells[0];
	return mark === last?.mark && start !== undefined && lastStart !== undefined && samePoint(start, lastStart);
}

/** The puzzle is solved once exactly the boats' cells are marked as boat. Water need not be marked. */
export function referee({level}: Options, layout: Layout): Referee<Move, View> {
	requireLegal(level, layout);
	const board = boardOf(puzzleOf(level, layout));
	const answer = marksOf(board.grid, layout.boats);
	const [past, future]: [State[], State[]] = [[], []];
	let state: State = {marks: board.given, order: []};
	let [turns, ms] = [0, 0];
	const isSolved = (): boolean => state.marks.every((mark, cell) => (mark === 'boat') === (answer[cell] === 'boat'));

	function travel(from: State[], to: State[], name: string): void {
		const next = from.pop();
		if (!next) throw new RangeError(`There is nothing to ${name}.`);
		to.push(state);
		state = next;
	}

	function mark(move: Marking): void {
		const next = marked(board, state, move);
		if (!continues(move, state.last)) past.push(state);
		future.length = 0;
		state = next;
	}

	return {
		toMove: () => (isSolved() ? [] : [0]),
		play(_seat, move) {
			if (move.kind === 'mark') mark(move);
			if (move.kind === 'undo') travel(past, future, 'undo');
			if (move.kind === 'redo') travel(future, past, 'redo');
			if (move.kind !== 'pause') turns++;
			ms += move.ms ?? 0;
		},
		view: (_viewer, isRevealed) => ({
			...state,
			...{level, board, turns, ms},
			canUndo: past.length > 0,
			canRedo: future.length > 0,
			isSolved: isSolved(),
			solution: isRevealed ? layout.boats : undefined,
		}),
		turns: () => turns,
	};
}
