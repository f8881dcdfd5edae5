import {type Point, samePoint} from '../../../engine/grid.js';
import type {Tile} from '../../../ui/board/tile.js';
import {layer} from '../../../ui/picture/pixels.js';
import {tones} from '../../../ui/theme.js';
import {HULL_COLOURS} from '../../boats/screen/hull.js';
import {cached, clearTile, fogTile, framed, hullTile, RIPPLES} from '../../boats/screen/tiles.js';
import {DEEP, waterAt} from '../../boats/screen/water.js';
import {gridFor} from '../rules/board-options.js';
import {HIT} from '../rules/boards.js';
import {cellsOf, covers, type Placement} from '../rules/placement.js';
import {type BoardView, lastShotsOf} from '../rules/shot-log.js';
import {type BattleboatsView, firstResults, knownWater} from '../rules/view.js';
import {BURST, FIRE, SPLASH} from './sprites.js';

const BURNING: Tile = {art: HIT, tone: tones.hit, background: DEEP, sprite: FIRE, sign: tones.bad('✕')};

function burningHullTile(boat: Placement, cell: Point): Tile {
	const hull = hullTile(boat, cell, HULL_COLOURS.afloat, tones.hit, true);
	return {...hull, sprite: layer(hull.sprite, FIRE)};
}

const HULLS = {
	afloat: (boat: Placement, cell: Point): Tile => hullTile(boat, cell, HULL_COLOURS.afloat, tones.hull),
	burning: burningHullTile,
	wreck: (boat: Placement, cell: Point): Tile => hullTile(boat, cell, HULL_COLOURS.wreck, tones.wreck, true),
};

const fogBySize: Tile[][] = [];

/** The board's tiles, with hulls drawn for the sunk boats and for those in `shown`. */
export function boardTiles(view: BattleboatsView, shown: readonly Placement[]): Tile[][] {
	const [{size, axis, cells, indexOf}, results] = [gridFor(view), firstResults(view)];
	fogBySize[size] ??= cells.map(fogTile);
	const tiles = [...fogBySize[size]];
	const drawHull = (boat: Placement, stateAt: (cell: Point) => keyof typeof HULLS): void => {
		for (const [segment, cell] of cellsOf(boat).entries()) {
			const key = [stateAt(cell), boat.length, boat.vertical, segment, waterAt(cell)].join();
			tiles[indexOf(cell)] = cached(key, () => HULLS[stateAt(cell)](boat, cell));
		}
	};
	for (const cell of knownWater(view)) tiles[indexOf(cell)] = cached(`clear ${waterAt(cell)}`, () => clearTile(cell));
	for (const [index, result] of results) tiles[index] = result === 'miss' ? RIPPLES : BURNING;
	for (const boat of shown) drawHull(boat, cell => (results.has(indexOf(cell)) ? 'burning' : 'afloat'));
	for (const boat of view.sunk) drawHull(boat, () => 'wreck');
	return axis.map(y => tiles.slice(y * size, (y + 1) * size));
}

/** The tiles, with a frame around each of the last shots. */
export function withLastShotsMarked(tiles: Tile[][], board: BoardView): Tile[][] {
	const shots = lastShotsOf(board);
	return tiles.map((row, y) =>
		row.map((tile, x) => (shots.some(shot => samePoint(shot, {x, y})) ? framed(tile) : tile)),
	);
}

const SPLASH_ART = [' o ', '(o)', '( )', ' o '];
const BURST_ART = [' * ', '>*<', '*X*', '-X-'];

/** A cell's tile in one frame of the last shot's animation, or undefined if the cell is not animated. */
export function shotEffect(board: BoardView, cell: Point, frame: number): Tile | undefined {
	const shots = lastShotsOf(board);
	const shot = shots.find(other => samePoint(other, cell));
	const wreck = board.sunk.find(
		boat => covers(boat, cell) && shots.some(other => other.result === 'sunk' && covers(boat, other)),
	);
	if (wreck && frame >= 2) {
		return frame === 2
			? hullTile(wreck, cell, HULL_COLOURS.surfacing, tones.warning, true)
			: hullTile(wreck, cell, HULL_COLOURS.sinking, tones.hit, true);
	}
	if (!shot) return wreck && BURNING;
	return shot.result === 'miss'
		? {art: SPLASH_ART[frame] ?? '', tone: tones.splash, background: DEEP, sprite: SPLASH[frame]}
		: {art: BURST_ART[frame] ?? '', tone: tones.warning, background: DEEP, sprite: BURST[frame]};
}

export function logoTiles(): Tile[] {
	const afloat = {x: 1, y: 0, length: 4, vertical: false};
	const wreck = {x: 7, y: 0, length: 2, vertical: false};
	const shots = [
		{x: 2, y: 0, result: 'hit'},
		{x: 6, y: 0, result: 'miss'},
	] as const;
	return boardTiles({fleet: [4, 2], shots, sunk: [wreck]}, [afloat])[0] ?? [];
}
