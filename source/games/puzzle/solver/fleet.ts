// The normal technique: where can the boats that are still missing lie?
import {type Board, finishedBoats, hasMark, type Marks, needOf, type Place, tally} from '../rules/board.js';
import type {Step} from './step.js';

/** How many boats of one length are still to be found, and where one could lie. */
type Missing = {readonly length: number; readonly count: number; readonly places: readonly Place[]};

/** Whether the marks and the counts let a boat lie here. */
export function fits({grid, lines}: Board, marks: Marks, {x, y, vertical, cells, around}: Place): boolean {
	if (hasMark(marks, cells, 'water') || hasMark(marks, around, 'boat')) return false;
	// The lines that it crosses have room, or its cells in them would already be water.
	const along = lines[vertical ? grid.size + x : y];
	return along !== undefined && tally(marks, cells, 'clear') <= needOf(along, marks);
}

/** Every place where a boat that is not yet `found` could lie. A given middle cannot be its end. */
function openPlaces(board: Board, marks: Marks, found: readonly Place[]): Place[] {
	const middles = board.pieces.filter(({kind}) => kind === 'middle').map(({cell}) => cell);
	const open: Place[] = [];
	board.places.forEach((places, start) => {
		if (marks[start] === 'water' || middles.includes(start)) return;
		open.push(...places.filter(place => fits(board, marks, place)));
	});
	return open.filter(place => !found.includes(place) && !middles.includes(place.cells.at(-1) ?? -1));
}

/** The missing boats, longest first. */
export function missingBoats(board: Board, marks: Marks): Missing[] {
	const {fleet} = board.puzzle;
	const found = finishedBoats(board, marks);
	const open = openPlaces(board, marks, found);
	return [...new Set(fleet)].flatMap(length => {
		const count = fleet.filter(own => own === length).length - found.filter(boat => boat.length === length).length;
		return count > 0 ? {length, count, places: open.filter(place => place.length === length)} : [];
	});
}

const cellsIn = (places: readonly Place[]): number[] => places.flatMap(place => place.cells);

/** The cells that more than this many of the places cover. */
function sharedCells({grid}: Board, places: readonly Place[], times: number): number[] {
	const covers = grid.cells.map(() => 0);
	const shared: number[] = [];
	for (const {cells} of places) {
		for (const cell of cells) {
			if (covers[cell] === times) shared.push(cell);
			covers[cell] = (covers[cell] ?? 0) + 1;
		}
	}
	return shared;
}

export function* fleet(board: Board, marks: Marks): Iterable<Step> {
	const missing = missingBoats(board, marks);
	for (const {length, count, places} of missing) {
		// A cell is boat if too few places avoid it.
		const cells = sharedCells(board, places, places.length - count);
		const boats = count === 1 ? `The missing ${length}-boat has` : `The ${count} missing ${length}-boats have`;
		const reason = `${boats} ${places.length === count ? 'nowhere else to go' : 'no way to fit without this'}.`;
		if (cells.length > 0) yield {cells, evidence: cellsIn(places), mark: 'boat', reason};
	}

	const places = missing.flatMap(boats => boats.places);
	const reachable = new Set(sharedCells(board, places, 0));
	const cells = [...marks.keys()].filter(cell => !reachable.has(cell));
	yield {cells, evidence: [], mark: 'water', reason: 'None of the missing boats can lie here, so this is water.'};

	for (const cell of [...reachable].filter(other => marks[other] === 'boat')) {
		const through = places.filter(place => place.cells.includes(cell));
		const reason = 'This piece is part of a missing boat, and any that fits goes on here.';
		yield {cells: sharedCells(board, through, through.length - 1), evidence: [cell], mark: 'boat', reason};
	}
}
