import type {Coroutine} from '../../engine/coroutine.js';
import type {SharedResult} from '../../engine/definition.js';
import {plural} from '../../engine/text.js';
import {finishedBoats, type Line, type Marks, needOf, tally} from './rules/board.js';
import type {Level, Piece} from './rules/puzzle.js';
import type {View} from './rules/referee.js';

export const titleOf = (level: Level): string => `Puzzle, ${level}`;

/** Whole seconds as `3:07`. */
export function formatSeconds(seconds: number): string {
	return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const secondsOf = ({ms}: View): number => Math.floor(ms / 1000);

export const timeOf = (view: View): string => formatSeconds(secondsOf(view));

/** Three characters for each given cell and each mark. The middle one alone tells them apart, as under the cursor. */
export const ART: Record<Piece | 'givenWater' | 'boat' | 'water' | 'clear', string> = {
	single: '<O>',
	middle: '[+]',
	top: '/^\\',
	bottom: '\\v/',
	left: '<<=',
	right: '=>>',
	givenWater: '(.)',
	boat: '###',
	water: ' . ',
	clear: ' ~ ',
};

/** How a count stands by the marks alone, right or wrong. `broken` is too many, or too little room left. */
export type Progress = 'open' | 'done' | 'broken';

export function lineProgress(line: Line, marks: Marks): Progress {
	const need = needOf(line, marks);
	return need < 0 || need > tally(marks, line.cells, 'clear') ? 'broken' : need === 0 ? 'done' : 'open';
}

export type FleetRow = {
	readonly length: number;
	readonly found: number;
	readonly wanted: number;
	readonly progress: Progress;
};

/** For each length, how many boats are marked in full, and how many the fleet has. */
export function fleetRows({board, marks}: View): FleetRow[] {
	const {fleet} = board.puzzle;
	const finished = finishedBoats(board, marks);
	return [...new Set(fleet)].map(length => {
		const found = finished.filter(boat => boat.length === length).length;
		const wanted = fleet.filter(own => own === length).length;
		return {length, found, wanted, progress: found > wanted ? 'broken' : found === wanted ? 'done' : 'open'};
	});
}

export function boatsFound({board, marks}: View): string {
	return `${finishedBoats(board, marks).length} of ${board.puzzle.fleet.length}`;
}

export function describeProgress(view: View): string {
	return view.isSolved ? `solved in ${timeOf(view)}` : `${boatsFound(view)} boats after ${timeOf(view)}`;
}

/** Less than anyone needs to aim at a cell and mark it, even with the solution in hand. */
const LEAST_MS_A_CELL = 250;

export function* describeResult(view: View): Coroutine<SharedResult> {
	const boatCells = tally(view.marks, view.order, 'boat');
	return {
		score: `${timeOf(view)}, ${plural(view.turns, 'move')}`,
		rank: {value: secondsOf(view), text: timeOf(view)},
		isTooLucky: view.ms < boatCells * LEAST_MS_A_CELL,
		marks: [],
	};
}
