import type {Point} from '../../../engine/grid.js';
import type {Tile} from '../../../ui/board/tile.js';
import {layer, ring, type Sprite} from '../../../ui/picture/pixels.js';
import {tones} from '../../../ui/theme.js';
import {type Placement, segmentAt} from '../../boats/placement.js';
import {HULL_COLOURS, type HullColours} from '../../boats/screen/hull.js';
import {cached, fogTile, framed, hullTile, RIPPLES} from '../../boats/screen/tiles.js';
import {DEEP, waterAt} from '../../boats/screen/water.js';
import {finishedBoats, marksOf} from '../rules/board.js';
import type {Piece} from '../rules/puzzle.js';
import type {View} from '../rules/referee.js';
import type {Step} from '../solver/step.js';
import {ART} from '../wording.js';

const {afloat, placing} = HULL_COLOURS;

/** The pixels of water on each side of a piece. */
const marginOf = (size: number): number => Math.floor(size / 5);

/** A piece of a boat whose direction is not known: a square of deck, with a turret if it is given. */
function block({lit, deck, shade, turret}: HullColours, hasTurret: boolean): Sprite {
	return (x, y, size) => {
		const [first, last] = [Math.max(1, marginOf(size)), size - 1 - marginOf(size)];
		if (Math.min(x, y) < first || Math.max(x, y) > last) return undefined;
		if (y === first || y === last) return y === first ? lit : shade;
		return hasTurret && x > first && x < last ? turret : deck;
	};
}

/** A given end: a wedge that points away from the rest of its boat, more sharply than a hull does. */
function wedge(end: Piece): Sprite {
	return (x, y, size) => {
		const [along, across] = end === 'top' || end === 'bottom' ? [y, x] : [x, y];
		const fromTip = (end === 'top' || end === 'left' ? along : size - 1 - along) - marginOf(size);
		const reach = Math.min(size / 2 - marginOf(size), 1 + Math.floor(fromTip / 2));
		if (Math.abs(across + 0.5 - size / 2) > reach) return undefined;
		return across < size / 2 ? afloat.lit : afloat.deck;
	};
}

/** A one-cell boat is round, so that it is never taken for an end. */
const ROUND = layer(ring(afloat.lit, 0, 0.87), ring(afloat.deck, 0, 0.66), ring(afloat.turret, 0, 0.36));

const pieceSprite = (piece: Piece): Sprite =>
	piece === 'middle' ? block(afloat, true) : piece === 'single' ? ROUND : wedge(piece);

const BOAT: Tile = {art: ART.boat, tone: tones.accent, background: DEEP, sprite: block(placing, false)};
const GIVEN_WATER: Tile = {...RIPPLES, art: '(~)'};

/** An unmarked cell is dark and bare, so that it is never taken for water. Two shades let cells be counted. */
const UNKNOWN: Tile = {art: ' · ', tone: tones.plain, background: 235, isUnknown: true};
const UNKNOWN_LIGHTER: Tile = {...UNKNOWN, background: 237};

/** Tiles are cached by the colour of the sea under them, which is all that they take from their cell. */
function boatTile(boat: Placement, cell: Point): Tile {
	return cached(['puzzle', boat.length, boat.vertical, segmentAt(boat, cell), waterAt(cell)].join(), () => ({
		...hullTile(boat, cell, afloat, tones.hull),
		...(boat.length === 1 && {sprite: ROUND}),
	}));
}

/** The board. Once it is solved, all the rest is water. In debug mode, the solution shows instead of the marks. */
export function boardTiles({board, isSolved, solution, ...view}: View): Tile[][] {
	const {grid, pieces, given} = board;
	const marks = solution ? marksOf(grid, solution) : view.marks;
	const boats = finishedBoats(board, marks);
	return grid.map(point => {
		const cell = grid.indexOf(point);
		const boat = boats.find(({cells}) => cells.includes(cell));
		const piece = pieces.find(other => other.cell === cell)?.kind;
		if (boat) return boatTile(boat, point);
		if (piece)
			return cached(piece, () => ({art: ART[piece], tone: tones.hull, background: DEEP, sprite: pieceSprite(piece)}));
		if (marks[cell] === 'boat') return BOAT;
		if (!isSolved && marks[cell] === 'clear') return (point.x + point.y) % 2 === 0 ? UNKNOWN : UNKNOWN_LIGHTER;
		if (!isSolved && given[cell] === 'water') return GIVEN_WATER;
		return cached(`sea ${point.x} ${point.y}`, () => ({...fogTile(point), art: '~~~', isUnknown: false}));
	});
}

/** The backgrounds of a step's evidence: where the cell is known, and where it is not. */
const EVIDENCE = {known: 54, unknown: 61};

/** The tiles, with a frame on each cell that a step marks, and a tint on those that it follows from. */
export function withStep(tiles: readonly (readonly Tile[])[], {cells, evidence}: Step): Tile[][] {
	const tinted = (tile: Tile): Tile => ({
		...tile,
		tone: text => tones.underlined(tile.tone(text)),
		background: tile.isUnknown ? EVIDENCE.unknown : EVIDENCE.known,
	});
	return tiles.map((row, y) =>
		row.map((tile, x) => {
			const cell = y * tiles.length + x;
			return cells.includes(cell) ? framed(tile) : evidence.includes(cell) ? tinted(tile) : tile;
		}),
	);
}
