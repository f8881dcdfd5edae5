import {formatPoint, type Point} from '../../../engine/grid.js';
import type {Overlay} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import {cellsOf, type Placement} from '../placement.js';

/** Each boat's length, start and direction, and an X for each of its cells that `isHit`. */
export function listBoats(boats: readonly Placement[], heading: string, isHit: (cell: Point) => boolean): Overlay {
	const drawHits = (boat: Placement): string =>
		cellsOf(boat).reduce((hits, cell) => hits + (isHit(cell) ? 'X' : '·'), '');
	const rows = boats.map(boat => {
		const start = formatPoint(boat).padEnd(6);
		return `${boat.length}      ${start}${boat.vertical ? 'down ' : 'right'} ${drawHits(boat)}`;
	});
	return {
		table: [tones.quiet(`Length Start Runs  ${heading}`), ...rows],
		brief: boats.map(boat => `${boat.length} at ${formatPoint(boat)}${boat.vertical ? '↓' : '→'} ${drawHits(boat)}`),
	};
}
