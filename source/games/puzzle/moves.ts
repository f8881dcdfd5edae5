// How both front ends make moves, and read typed ones.
import {matchWord, parsePoint} from '../../engine/answers.js';
import {formatPoint, type Point} from '../../engine/grid.js';
import {Problem} from '../../engine/problem.js';
import {quote} from '../../engine/text.js';
import {linesAt, MARKS, needOf} from './rules/board.js';
import type {Move, View} from './rules/referee.js';

export const MOVE_PROMPT = 'Your move: ';

export const MOVE_HELP = 'Enter x y and then boat, water, clear or fill. Or enter undo or redo.';

/** Marks the rest of a cell's row and column as water, where they have all their boat cells. */
export function fillAt({board, marks}: View, cell: Point): Move | Problem {
	const finished = linesAt(board, board.grid.indexOf(cell)).filter(line => needOf(line, marks) === 0);
	if (finished.length === 0) return new Problem('Neither this row nor this column matches its count.');
	const cells = new Set(finished.flatMap(line => line.cells).filter(other => marks[other] === 'clear'));
	if (cells.size === 0) return new Problem('No finished line here has a cell left to fill.');
	return {kind: 'mark', mark: 'water', cells: [...cells].map(board.grid.at)};
}

export function undoOrRedo({canUndo, canRedo}: View, kind: 'undo' | 'redo'): Move | Problem {
	return (kind === 'undo' ? canUndo : canRedo) ? {kind} : new Problem(`There is nothing to ${kind}.`);
}

/** A location on the board. */
export function parseCell({board: {grid}}: View, tokens: readonly string[]): Point | Problem {
	const cell = parsePoint(tokens);
	if (cell instanceof Problem) return cell;
	if (!grid.has(cell)) return new Problem(`${formatPoint(cell)} is off the board. Keep within 0 to ${grid.size - 1}.`);
	return cell;
}

/** Reads `3 4 boat`, `3 4 3 5 water`, `3 4 fill`, `undo` or `redo`. A word's first letter will do. */
export function parseMove(view: View, tokens: readonly string[]): Move | Problem {
	const word = matchWord(tokens.at(-1), [...MARKS, 'fill', 'undo', 'redo'] as const);
	if (tokens.length === 1 && (word === 'undo' || word === 'redo')) return undoOrRedo(view, word);
	const cells: Point[] = [];
	for (let index = 0; word && index < tokens.length - 1; index += 2) {
		const cell = parseCell(view, tokens.slice(index, Math.min(index + 2, tokens.length - 1)));
		if (cell instanceof Problem) return cell;
		cells.push(cell);
	}
	const [first] = cells;
	if (first && word === 'fill' && cells.length === 1) return fillAt(view, first);
	const mark = MARKS.find(name => name === word);
	if (!first || !mark) return new Problem(`${quote(tokens.join(' '))} is not a move. ${MOVE_HELP}`);
	const {grid, given} = view.board;
	const areGiven = cells.every(cell => given[grid.indexOf(cell)] !== 'clear');
	return areGiven ? new Problem(`${formatPoint(first)} is given, and cannot change.`) : {kind: 'mark', mark, cells};
}

/** A move as it is typed. A pause is not typed at all. */
export function formatMove(move: Move): string {
	if (move.kind === 'mark') return `${move.cells.map(formatPoint).join(' ')} ${move.mark}`;
	return move.kind === 'pause' ? '' : move.kind;
}
