import type {Board} from '../../../ui/board/board-page.js';
import {FOG, HIT, WATER} from '../rules/art.js';
import {gridFor} from '../rules/board-options.js';
import {covers} from '../rules/placement.js';
import type {BoardView} from '../rules/shot-log.js';
import type {SeatView} from '../rules/types.js';
import {firstResults} from '../rules/view.js';
import {seaTiles} from './tiles.js';

/** The game's own tiles, so that a fault in those shows here too, with the handout's art for fog, misses and wrecks. */
function boardOf(sea: BoardView, isCheat: boolean): Board {
	const [grid, results] = [gridFor(sea), firstResults(sea)];
	const tiles = seaTiles(sea, isCheat ? (sea.boats ?? []) : []).map((row, y) =>
		row.map((tile, x) => {
			if (tile.isUnknown) return {...tile, art: isCheat ? WATER : FOG};
			if (results.get(grid.indexOf({x, y})) === 'miss') return {...tile, art: WATER};
			return !isCheat && sea.sunk.some(boat => covers(boat, {x, y})) ? {...tile, art: HIT} : tile;
		}),
	);
	return {title: isCheat ? 'Cheat board' : 'Fog board', tiles};
}

/** The handout's fog board, after its cheat board if the view holds the fleet. */
export function handoutBoards({enemy}: SeatView): Board[] {
	return [...(enemy.boats ? [boardOf(enemy, true)] : []), boardOf(enemy, false)];
}
