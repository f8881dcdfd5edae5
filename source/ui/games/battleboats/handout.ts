import {FOG, HIT, WATER} from '../../../games/battleboats/art.js';
import {covers} from '../../../games/battleboats/placement.js';
import type {SeaView} from '../../../games/battleboats/rules.js';
import {firstResults} from '../../../games/battleboats/view.js';
import {gridFor} from '../../../games/battleboats/waters.js';
import type {Board} from '../../board/board-page.js';
import type {Tile} from '../../board/tile.js';
import {sceneOf} from './scene.js';

/**
 * The game's one board, parted into the handout's two: its hulls on the cheat board, if the view holds them, and its
 * shots on the fog board. Both are made of the game's own tiles, so that they share any fault in those.
 */
export function handoutBoards(view: SeaView): Board[] {
	const {enemy} = view;
	const [grid, results] = [gridFor(enemy), firstResults(enemy)];
	const tilesOf = (shown: SeaView): Board['tiles'] => sceneOf(shown).board.tiles;
	const fog = tilesOf({...view, enemy: {...enemy, boats: undefined}}).map((row, y) =>
		row.map((tile, x): Tile => {
			if (results.get(grid.indexOf({x, y})) === 'miss') return {...tile, art: WATER};
			return enemy.sunk.some(boat => covers(boat, {x, y})) ? {...tile, art: HIT} : tile;
		}),
	);
	const cheat = tilesOf(view).map((row, y) =>
		row.map(
			(tile, x): Tile =>
				tile.art === FOG || results.get(grid.indexOf({x, y})) === 'miss' ? {...tile, art: WATER} : tile,
		),
	);
	return [...(enemy.boats ? [{title: 'Cheat board', tiles: cheat}] : []), {title: 'Fog board', tiles: fog}];
}
