import type {Point} from '../../../engine/grid.js';
import type {Tile} from '../../../ui/board/tile.js';
import {layer, type Sprite} from '../../../ui/picture/pixels.js';
import {type Tone, tones} from '../../../ui/theme.js';
import {CLEAR, hullArt} from '../art.js';
import {type Placement, segmentAt} from '../placement.js';
import {type HullColours, hullSprite} from './hull.js';
import {DEEP, RIPPLE, waterAt, waveAt} from './water.js';

export const RIPPLES: Tile = {art: '(·)', tone: tones.strong, background: DEEP, sprite: RIPPLE, sign: '○'};

/** One wave to a cell, so that cells can be counted without colour. */
export function fogTile(cell: Point): Tile {
	const tone = (cell.x + cell.y) % 2 === 0 ? tones.sea : tones.shallows;
	return {art: ' ~ ', tone, background: waterAt(cell), sprite: waveAt(cell), isUnknown: true};
}

/** A cell known to be water. Two dark shades alternate so that cells can be counted. */
export function clearTile({x, y}: Point): Tile {
	return {art: CLEAR, tone: tones.plain, background: DEEP + ((x + y) % 2)};
}

/** A boat's ends point outwards, so that it can be told from its neighbour. */
function hullSign(boat: Placement, cell: Point): string {
	const [first, last] = boat.vertical ? '▲▼' : '◀▶';
	const segment = segmentAt(boat, cell);
	return (boat.length === 1 ? '●' : segment === 0 ? first : segment === boat.length - 1 ? last : '■') ?? '';
}

export function hullTile(boat: Placement, cell: Point, paint: HullColours, tone: Tone, isHit = false): Tile {
	const sprite = hullSprite(segmentAt(boat, cell) ?? 0, boat.length, boat.vertical, paint);
	const sign = isHit ? tones.bad('✕') : hullSign(boat, cell);
	return {art: hullArt(boat, cell, isHit), tone, background: isHit ? DEEP : waterAt(cell), sprite, sign};
}

const FRAME: Sprite = (x, y, size) => (Math.min(x, y) === 0 || Math.max(x, y) === size - 1 ? 214 : undefined);

/** The tile with a frame around it, to draw the eye. */
export function framed(tile: Tile): Tile {
	return {
		...tile,
		art: `>${tile.art.charAt(1)}<`,
		tone: tones.warning,
		sprite: layer(tile.sprite, FRAME),
		isMarked: true,
	};
}

/** Tiles are cached so that unchanged cells keep their identity, and `Grid` redraws only the rows that changed. */
const tileCache = new Map<string, Tile>();

export function cached(key: string, make: () => Tile): Tile {
	const tile = tileCache.get(key) ?? make();
	tileCache.set(key, tile);
	return tile;
}
