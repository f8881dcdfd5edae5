import {type Point, samePoint} from '../engine/grid.js';
import type {Tile} from './board/tile.js';
import type {SceneBoard} from './scene.js';
import {tones} from './theme.js';

const GOLD = 220;

/** Marks the cell that would have been a better move with `!`, keeping any heat map number on it. */
export function withBetterMove(board: SceneBoard, cell: Point): SceneBoard {
	const marked = ({label = ''}: Tile): Tile => {
		const shown = /^\d\d?$/.test(label) ? `${label}!` : '!';
		return {art: shown.padEnd(2).padStart(3), tone: tones.warning, background: GOLD, label: shown, isLight: true};
	};
	const tiles = board.tiles.map((row, y) => row.map((tile, x) => (samePoint(cell, {x, y}) ? marked(tile) : tile)));
	return {...board, tiles};
}
