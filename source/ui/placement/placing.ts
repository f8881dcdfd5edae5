import {CELLS, cellAt, cellIndex, type Point, SIZE, samePoint} from '../../engine/grid.js';
import {Problem} from '../../engine/problem.js';
import {checkBerth, type Placement, placementAt} from '../../games/battleboats/placement.js';
import {placeRest} from '../../games/deal.js';
import type {Key} from '../../terminal/key.js';
import {cellUnder} from '../components/grid.js';
import {clampPoint, moveCursor} from '../play/cursor.js';
import {commandOf, type Screen} from '../screen.js';

/** A fleet to place, and what follows. */
export type Harbour = {
	readonly fleet: readonly number[];
	readonly seed: string;
	start(own: readonly Placement[]): Screen;
	back(): Screen;
};

/** How far the placing has got. */
export type Placing = {
	readonly placed: readonly Placement[];
	readonly cursor: Point;
	readonly vertical: boolean;
	/** How many times boats have been placed at random, so that each time differs. */
	readonly rolls: number;
};

/** The next boat, at the cursor but kept on the board; undefined once all are placed. */
export function previewOf({fleet}: Harbour, {placed, cursor, vertical}: Placing): Placement | undefined {
	const length = fleet[placed.length];
	if (length === undefined) return undefined;
	const limit = {x: SIZE - (vertical ? 1 : length), y: SIZE - (vertical ? length : 1)};
	return placementAt(clampPoint(cursor, limit), length, vertical);
}

/** The next boat moved to the first clear place below the cursor, so that it does not open on a collision. */
function clearOfOthers(harbour: Harbour, placing: Placing): Placing {
	const from = cellIndex(placing.cursor) + SIZE;
	const moves = CELLS.map((_cell, step) => ({...placing, cursor: cellAt((from + step) % CELLS.length)}));
	const isClear = (moved: Placing): boolean => {
		const boat = previewOf(harbour, moved);
		return boat !== undefined && !(checkBerth(boat, placing.placed) instanceof Problem);
	};
	return moves.find(isClear) ?? placing;
}

/** The placing after a key, or undefined if the key changes nothing. */
export function pressPlacing(harbour: Harbour, placing: Placing, key: Key): Placing | undefined {
	const {placed, rolls} = placing;
	const command = commandOf(key);
	const preview = previewOf(harbour, placing);
	const last = placed.at(-1);
	if (last && (command === 'u' || command === 'backspace')) {
		return {...placing, placed: placed.slice(0, -1), cursor: last, vertical: last.vertical};
	}
	if (command === 'a')
		return {...placing, placed: placeRest(harbour.fleet, preview ? placed : [], harbour.seed, rolls), rolls: rolls + 1};
	if (!preview) return undefined;
	if (command === 'r') return {...placing, vertical: !placing.vertical};
	const cursor = key.name === 'click' ? cellUnder(key) : moveCursor(preview, command);
	const isPlacing = command === 'enter' || (key.name === 'click' && cursor && samePoint(cursor, placing.cursor));
	if (!isPlacing) return cursor && {...placing, cursor};
	return checkBerth(preview, placed) instanceof Problem
		? undefined
		: clearOfOthers(harbour, {...placing, cursor: preview, placed: [...placed, preview]});
}
