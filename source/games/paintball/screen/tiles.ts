import {type Point, samePoint} from '../../../engine/grid.js';
import type {Tile} from '../../../ui/board/tile.js';
import {layer} from '../../../ui/picture/pixels.js';
import type {Legend} from '../../../ui/scene.js';
import {tones} from '../../../ui/theme.js';
import type {FieldView} from '../definition.js';
import {movesAt, type Suspects} from '../rules/clues.js';
import {Intent, type PaintballOutcome, type PaintballResult} from '../rules/rules.js';
import {
	DOT,
	FOOTPRINTS,
	grassAt,
	OPPONENT,
	PAINTS,
	PARTNER,
	SWEEP,
	splashOf,
	splatOf,
	TARGET,
	tuftAt,
} from './sprites.js';

/** A tile whose background defaults to grass. */
type Piece = Omit<Tile, 'background'> & {readonly background?: number};

const [SUSPECT, ALARM] = [221, 160];
const PINK = splatOf(201);

const PIECES = {
	searched: {art: '(-)', tone: tones.strong, sprite: FOOTPRINTS},
	opponent: {art: '(O)', tone: tones.bad, sprite: OPPONENT},
	partner: {art: '(P)', tone: tones.strong, sprite: PARTNER},
	maybeOpponent: {art: ' o ', tone: tones.warning, background: SUSPECT, isLight: true, sprite: TARGET},
	maybePartner: {art: ' p ', tone: tones.sea, sprite: DOT},
	maybeEither: {art: ' ? ', tone: tones.warning, background: SUSPECT, isLight: true, sprite: layer(TARGET, DOT)},
} satisfies Record<string, Piece>;

/** What a move leaves on its cell, if it found someone. */
const FOUND: Partial<Record<PaintballResult, Piece>> = {
	'found-partner': {art: '\\P/', tone: tones.friend, background: 23, sprite: PARTNER},
	'shot-opponent': {art: '*O*', tone: tones.splat, background: 90, sprite: layer(PINK, OPPONENT)},
	'shot-partner': {art: '*P*', tone: tones.splat, background: 90, sprite: layer(PINK, PARTNER)},
	'alerted-opponent': {art: '!O!', tone: tones.hit, background: ALARM, sprite: OPPONENT},
};

const onGrass = (piece: Piece, cell: Point): Tile => ({background: grassAt(cell), ...piece});

const labelled = (piece: Piece, label: string): Piece => ({...piece, art: label, label});

function paintOf({moves}: FieldView, move: PaintballOutcome): number {
	return PAINTS[moves.indexOf(move) % PAINTS.length] ?? 201;
}

function suspectAt(cell: Point, suspects: Suspects | undefined): Piece {
	const holds = (cells: readonly Point[] = []): boolean => cells.some(other => samePoint(other, cell));
	if (holds(suspects?.opponent)) return holds(suspects?.partner) ? PIECES.maybeEither : PIECES.maybeOpponent;
	return holds(suspects?.partner) ? PIECES.maybePartner : {art: ' · ', tone: tones.grass, sprite: tuftAt(cell)};
}

function pieceAt(cell: Point, view: FieldView, suspects?: Suspects): Piece {
	const moves = movesAt(view, cell);
	const last = moves.at(-1);
	const found = last && FOUND[last.result];
	if (found) return found;
	if (view.people && samePoint(cell, view.people.opponent)) return {...PIECES.opponent, label: 'O'};
	if (view.people && samePoint(cell, view.people.partner)) return {...PIECES.partner, label: 'P'};
	const attack = moves.find(move => move.intent === Intent.OPPONENT);
	if (!last) return suspectAt(cell, suspects);
	const piece = attack ? {art: '░▓░', tone: tones.paint, sprite: splatOf(paintOf(view, attack))} : PIECES.searched;
	const clue = moves.find(move => move.distances)?.distances;
	return clue ? labelled(piece, `${clue.opponent}/${clue.partner}`) : piece;
}

/** A cell of the field as the view knows it, with Scout's marks if there are `suspects`. */
export function tileAt(cell: Point, view: FieldView, suspects?: Suspects): Tile {
	return onGrass(pieceAt(cell, view, suspects), cell);
}

/** A cell's tile in one frame of the last move's animation, or undefined if the cell is not animated. */
export function moveEffect(view: FieldView, cell: Point, frame: number): Tile | undefined {
	const move = view.moves.at(-1);
	if (!move || !samePoint(move, cell) || move.result === 'cheated') return undefined;
	const piece =
		move.intent === Intent.OPPONENT
			? {
					art: [' . ', ' * ', '***', '*▓*'][frame] ?? '',
					tone: tones.splat,
					sprite: splashOf(paintOf(view, move))[frame],
				}
			: {art: [' . ', ' o ', '(o)', '( )'][frame] ?? '', tone: tones.friend, sprite: SWEEP[frame]};
	return onGrass(piece, cell);
}

/** How each person looks, for the panel. */
export const PORTRAITS = {
	opponent: onGrass(PIECES.opponent, {x: 0, y: 0}),
	partner: onGrass(PIECES.partner, {x: 0, y: 0}),
} satisfies Record<string, Tile>;

export const CLUE_LEGEND: readonly Legend[] = [
	{tile: onGrass(labelled({art: '', tone: tones.strong}, 'o/p'), {x: 0, y: 0}), meaning: 'distance to each'},
];

export const SUSPECT_LEGEND: readonly Legend[] = [
	{tile: onGrass(PIECES.maybeOpponent, {x: 0, y: 0}), meaning: 'opponent?'},
	{tile: onGrass(PIECES.maybePartner, {x: 0, y: 0}), meaning: 'partner?'},
];

export function logoTiles(): Tile[] {
	const grass = {art: ' · ', tone: tones.grass};
	const paint = {art: '░▓░', tone: tones.paint, sprite: PINK};
	return [grass, PIECES.opponent, grass, paint, PIECES.partner, grass].map((piece, x) => onGrass(piece, {x, y: 0}));
}
