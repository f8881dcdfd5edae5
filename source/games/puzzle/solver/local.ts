// The easy techniques. Each looks at one line, or at one boat and its neighbours.
import {plural} from '../../../engine/text.js';
import {
	ACROSS,
	type Board,
	finishedBoats,
	hasMark,
	type Line,
	type Marks,
	needOf,
	neighbours,
	tally,
	UPRIGHT,
} from '../rules/board.js';
import type {Step} from './step.js';

/** The step for a line that has all its boat cells, or only just room for them. */
export function lineStep(line: Line, marks: Marks): Step | undefined {
	const {name, cells, count} = line;
	const room = tally(marks, cells, 'clear');
	if (room === 0) return undefined;
	const need = needOf(line, marks);
	if (need !== 0 && need !== room) return undefined;
	const step = {cells, evidence: cells};
	if (need > 0) {
		const reason = `This ${name} needs ${plural(need, 'more boat cell')}, and has room for just that.`;
		return {...step, mark: 'boat', reason};
	}
	const reason =
		count === 0
			? `This ${name}'s count of boat cells is 0, so it is all water.`
			: `This ${name} has its ${plural(count, 'boat cell')}, so the rest is water.`;
	return {...step, mark: 'water', reason};
}

export function counts({lines}: Board, marks: Marks): Step[] {
	return lines.map(line => lineStep(line, marks)).filter(step => step !== undefined);
}

export function* shapes({grid, pieces}: Board, marks: Marks): Iterable<Step> {
	for (const piece of pieces) {
		const {kind, open, water} = piece;
		const evidence = [piece.cell];
		if (kind === 'middle') {
			const [across, upright] = [neighbours(grid, piece, ACROSS), neighbours(grid, piece, UPRIGHT)];
			const isBlocked = (sides: number[]): boolean => sides.length < 2 || hasMark(marks, sides, 'water');
			const cells = isBlocked(across) ? upright : isBlocked(upright) ? across : [];
			yield {cells, evidence, mark: 'boat', reason: 'This is the middle of a boat, which can lie only one way.'};
		} else if (kind !== 'single') {
			yield {cells: open, evidence, mark: 'boat', reason: `This is a boat's ${kind} end, so the boat goes on from it.`};
		}
		yield {cells: water, evidence, mark: 'water', reason: 'Boats never touch, so this piece has water around it.'};
	}
}

export function* diagonals({corners}: Board, marks: Marks): Iterable<Step> {
	const reason = 'Boats are straight and never touch, so this cell has water at its corners.';
	for (let cell = marks.indexOf('boat'); cell !== -1; cell = marks.indexOf('boat', cell + 1)) {
		yield {cells: corners[cell] ?? [], evidence: [cell], mark: 'water', reason};
	}
}

export function surroundings(board: Board, marks: Marks): Step[] {
	const reason = 'This boat can be no longer, so it has water all around it.';
	return finishedBoats(board, marks).map(({around, cells}) => ({
		cells: around,
		evidence: cells,
		mark: 'water',
		reason,
	}));
}
