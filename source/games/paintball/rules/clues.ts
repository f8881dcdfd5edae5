import {kingMoves, type Point, samePoint} from '../../../engine/grid.js';
import {FIELD} from './field.js';
import type {PaintballOutcome, PaintballView} from './rules.js';

/** The moves at this cell, except `cheated` ones, which reveal nothing about it. */
export function movesAt({moves}: PaintballView, cell: Point): PaintballOutcome[] {
	return moves.filter(move => samePoint(move, cell) && move.result !== 'cheated');
}

/** The cells where each person could be. Every pair of two different cells is as likely as the next. */
export type Suspects = {readonly opponent: readonly Point[]; readonly partner: readonly Point[]};

/** Where each person could still be, by the distances that the view holds. */
export function suspectsOf({moves}: PaintballView): Suspects {
	const fitting = (person: keyof Suspects): Point[] =>
		FIELD.cells.filter(cell =>
			moves.every(move => !move.distances || kingMoves(move, cell) === move.distances[person]),
		);
	const [opponent, partner] = [fitting('opponent'), fitting('partner')];
	// Someone who has been pinned to one cell keeps the other out of it.
	const apart = (cells: Point[], others: Point[]): Point[] =>
		cells.filter(cell => others.some(other => other !== cell));
	return {opponent: apart(opponent, partner), partner: apart(partner, opponent)};
}
