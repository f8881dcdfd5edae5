import type {Overlay} from '../../../ui/presenter.js';
import {covers} from '../../boats/placement.js';
import {listBoats} from '../../boats/screen/overlay.js';
import type {View} from '../rules/referee.js';
import {boardTiles} from './tiles.js';

export function drawOverlay({solution = [], ...view}: View): Overlay {
	return {
		...listBoats(solution, 'Marked', cell => view.marks[view.board.grid.indexOf(cell)] === 'boat'),
		title: 'your marks',
		board: boardTiles(view).map(row => row.map(tile => tile.art)),
		predict: cell => `The answer here: ${solution.some(boat => covers(boat, cell)) ? 'boat' : 'water'}`,
	};
}
