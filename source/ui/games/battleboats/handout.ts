import {FOG, HIT, WATER} from '../../../games/battleboats/art.js';
import {covers} from '../../../games/battleboats/placement.js';
import type {Sea} from '../../../games/battleboats/sea.js';
import type {SeaView} from '../../../games/battleboats/types.js';
import {firstResults} from '../../../games/battleboats/view.js';
import {gridFor} from '../../../games/battleboats/waters.js';
import type {Board} from '../../board/board-page.js';
import {seaTiles} from './tiles.js';

/** The game's own tiles, so that a fault in those shows here too, with the handout's art for fog, misses and wrecks. */
function boardOf(sea: Sea, isCheat: boolean): Board {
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
export function handoutBoards({enemy}: SeaView): Board[] {
	return [...(enemy.boats ? [boardOf(enemy, true)] : []), boardOf(enemy, false)];
}
