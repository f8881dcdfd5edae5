// The hard technique: a mark is ruled out if what follows from it at once breaks a rule. It never looks further.
import {type Board, hasMark, linesAt, type Mark, type Marks, needOf, tally} from '../rules/board.js';
import {fits, missingBoats} from './fleet.js';
import {lineStep} from './local.js';
import {fill, type Step} from './step.js';

/** The marks that follow from a supposed one, and the new boat cells among them. */
type Supposition = {readonly next: Marks; readonly boats: readonly number[]};

/** The marks if a cell had this one: its row and column finished where they can be, and water at new boats' corners. */
function suppose(board: Board, marks: Marks, cell: number, mark: Mark): Supposition {
	const next = [...marks];
	const changed = fill(next, [cell], mark);
	for (const line of linesAt(board, cell)) {
		const step = lineStep(line, next);
		if (step) changed.push(...fill(next, step.cells, step.mark));
	}
	const boats = changed.filter(other => next[other] === 'boat');
	for (const boat of boats) fill(next, board.corners[boat] ?? [], 'water');
	return {next, boats};
}

export function* lookahead(board: Board, marks: Marks): Iterable<Step> {
	const [longest] = missingBoats(board, marks);
	const openLines = board.lines.filter(line => needOf(line, marks) > 0);

	function faultIn({next, boats}: Supposition): {evidence: readonly number[]; words: string} | undefined {
		const touching = boats.filter(cell => hasMark(next, board.corners[cell] ?? [], 'boat'));
		if (touching.length > 0) return {evidence: touching, words: 'make two boats touch'};
		const short = openLines.find(({cells, count}) => cells.length - tally(next, cells, 'water') < count);
		if (short) return {evidence: short.cells, words: `leave this ${short.name} short of its count`};
		if (!longest || longest.places.filter(place => fits(board, next, place)).length >= longest.count) return undefined;
		return {evidence: longest.places.flatMap(({cells}) => cells), words: `leave no room for a ${longest.length}-boat`};
	}

	for (const cell of marks.keys()) {
		if (marks[cell] !== 'clear') continue;
		const asBoat = faultIn(suppose(board, marks, cell, 'boat'));
		const fault = asBoat ?? faultIn(suppose(board, marks, cell, 'water'));
		if (!fault) continue;
		const reason = asBoat
			? `A boat here, with the water that it forces, would ${fault.words}.`
			: `Water here, with the boats that it forces, would ${fault.words}.`;
		yield {cells: [cell], evidence: fault.evidence, mark: asBoat ? 'water' : 'boat', reason};
	}
}
