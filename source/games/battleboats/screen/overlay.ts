import {type Point, samePoint} from '../../../engine/grid.js';
import type {Overlay} from '../../../ui/presenter.js';
import {listBoats} from '../../boats/screen/overlay.js';
import {gridFor} from '../rules/board-options.js';
import {fogArt} from '../rules/boards.js';
import {cellsOf, covers} from '../rules/placement.js';
import type {SeatView} from '../rules/types.js';

export function drawOverlay({opponent, enemy, home}: SeatView): Overlay {
	// Over a link, the only layout that this program holds is the player's own.
	const {boats = [], shots} = opponent === 'remote' && home ? home : enemy;
	const isShot = (cell: Point): boolean => shots.some(shot => samePoint(shot, cell));
	if (opponent === 'remote') return {...listBoats(boats, 'Hits', isShot), title: 'your fleet'};
	return {
		...listBoats(boats, 'Hits', isShot),
		title: 'fog board',
		board: gridFor(enemy).map(fogArt(enemy)),
		predict(cell) {
			if (isShot(cell)) return 'A shot here again: miss';
			const boat = boats.find(other => covers(other, cell));
			if (!boat) return 'A shot here: miss';
			return `A shot here: ${cellsOf(boat).filter(isShot).length === boat.length - 1 ? 'sunk' : 'hit'}`;
		},
	};
}
