import type {Board} from '../../../ui/board/board-page.js';
import {WATER} from '../../boats/art.js';
import {gridFor} from '../rules/board-options.js';
import {FOG, HIT} from '../rules/boards.js';
import {covers} from '../rules/placement.js';
import type {BoardView} from '../rules/shot-log.js';
import type {SeatView} from '../rules/types.js';
import {firstResults} from '../rules/view.js';
import {boardTiles} from './tiles.js';

/** Reuses the real tile renderer, so the checkoff catches its bugs. Fog, misses and wrecks get the handout's art. */
function boardOf(board: BoardView, isCheat: boolean): Board {
	const [grid, results] = [gridFor(board), firstResults(board)];
	const tiles = boardTiles(board, isCheat ? (board.boats ?? []) : []).map((row, y) =>
		row.map((tile, x) => {
			if (tile.isUnknown) return {...tile, art: isCheat ? WATER : FOG};
			if (results.get(grid.indexOf({x, y})) === 'miss') return {...tile, art: WATER};
			return !isCheat && board.sunk.some(boat => covers(boat, {x, y})) ? {...tile, art: HIT} : tile;
		}),
	);
	return {title: isCheat ? 'Cheat board' : 'Fog board', tiles};
}

/** The cheat board, if the view includes the fleet, and then the fog board. */
export function handoutBoards({enemy}: SeatView): Board[] {
	return [...(enemy.boats ? [boardOf(enemy, true)] : []), boardOf(enemy, false)];
}
