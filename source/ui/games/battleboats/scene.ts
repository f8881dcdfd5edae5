import {formatPoint, type Point} from '../../../engine/grid.js';
import {percent, plural} from '../../../engine/text.js';
import {FOG, HIT, hullArt} from '../../../games/battleboats/art.js';
import {fleetCells} from '../../../games/battleboats/fleet.js';
import {cellsOf, covers, type Placement} from '../../../games/battleboats/placement.js';
import type {SeaView} from '../../../games/battleboats/rules.js';
import type {Sea} from '../../../games/battleboats/sea.js';
import {
	type BattleboatsView,
	countHits,
	firstResults,
	isAllSunk,
	lengthsAfloat,
	type Shot,
} from '../../../games/battleboats/view.js';
import {gridFor} from '../../../games/battleboats/waters.js';
import {describeEnd} from '../../../games/battleboats/wording.js';
import {drawTiles, type Tile} from '../../components/grid.js';
import {figure, logOf, type Note, type Scene} from '../../scene.js';
import {type Tone, tones} from '../../theme.js';

const TILES = {
	fog: {art: FOG, tone: tones.sea, isUnknown: true},
	miss: {art: ' · ', tone: tones.strong},
	hit: {art: HIT, tone: tones.hit},
} satisfies Record<string, Tile>;

/** How each result is written. */
export const RESULT_TONES: Record<Shot['result'], Tone> = {miss: tones.plain, hit: tones.bad, sunk: tones.good};

/** The sea as the view knows it, with the hulls of the sunk boats and of those `shown`. */
export function seaTiles(view: BattleboatsView, shown: readonly Placement[]): Tile[][] {
	const results = firstResults(view);
	const grid = gridFor(view);
	return grid.map(cell => {
		const result = results.get(grid.indexOf(cell));
		const wreck = view.sunk.find(boat => covers(boat, cell));
		if (wreck) return {art: hullArt(wreck, cell, true), tone: tones.wreck};
		const boat = shown.find(placement => covers(placement, cell));
		if (boat) return {art: hullArt(boat, cell, result !== undefined), tone: result ? tones.hit : tones.hull};
		if (!result) return TILES.fog;
		return result === 'miss' ? TILES.miss : TILES.hit;
	});
}

/** A boat on its own, lying flat. */
export function hullOf(length: number, isSunk: boolean): string {
	const boat = {x: 0, y: 0, length, vertical: false};
	return cellsOf(boat)
		.map(cell => hullArt(boat, cell, isSunk))
		.join('');
}

/** A shot and its result, for the list of moves. A location too long for the width is far off the board. */
export function describeShot(shot: Shot, width = 5): string {
	const place = formatPoint(shot);
	return `${(place.length > width ? 'off' : place).padEnd(width)} ${RESULT_TONES[shot.result](shot.result)}`;
}

/** The share of the shots that struck a boat. */
export function formatAccuracy(view: Sea): string {
	return percent(countHits(view) / Math.max(1, view.turns));
}

/** Each boat's hull: those afloat, then those sunk. */
export function rosterOf(view: BattleboatsView): string[] {
	return [
		...lengthsAfloat(view).map(length => hullOf(length, false)),
		...view.sunk.map(boat => tones.wreck(hullOf(boat.length, true))),
	];
}

function describeBoat(boat: Placement, isShot: (cell: Point) => boolean): string {
	const hits = cellsOf(boat).filter(isShot).length;
	const state = hits === boat.length ? tones.bad('sunk') : `${hits}/${boat.length} hit`;
	return `${boat.length} at ${tones.strong(formatPoint(boat))} ${boat.vertical ? 'down ' : 'right'} ${state}`;
}

function guideFor(view: Sea): Note {
	const turns = view.turns;
	if (!isAllSunk(view)) {
		const key = [
			`${drawTiles([TILES.fog])} not shot`,
			`${drawTiles([TILES.miss])} miss`,
			`${drawTiles([TILES.hit])} hit`,
			`${tones.wreck(hullOf(2, true))} sunk`,
		];
		const goal = 'Sink every boat in as few turns as you can. Boats may touch.';
		return {title: 'How to play', lines: [goal, 'Every shot costs a turn, even a repeat.', '', key.join('      ')]};
	}
	const figures = [
		figure('Score', plural(turns, 'turn')),
		figure('Accuracy', formatAccuracy(view)),
		figure('Best possible', fleetCells(view.fleet)),
	];
	return {title: tones.good(' FLEET SUNK '), lines: [figures.join('     ')]};
}

/** Battleboats as the view knows it. */
export function battleboatsScene(whole: SeaView): Scene {
	const view = whole.enemy;
	const {boats = []} = view;
	const results = firstResults(view);
	const isShot = (cell: Point): boolean => results.has(gridFor(view).indexOf(cell));
	const last = view.latest.at(-1);
	const score = isAllSunk(view) ? [describeEnd(whole)] : [];
	return {
		board: {title: 'Enemy waters', tiles: seaTiles(view, boats)},
		figures: [figure('Turns', view.turns), figure('Sunk', `${view.sunk.length}/${view.fleet.length}`)],
		roster: rosterOf(view),
		log: logOf(view.latest, shot => describeShot(shot), view.turns),
		said: {lines: last ? [last.result, ...score] : [], tone: RESULT_TONES[last?.result ?? 'miss']},
		guide: guideFor(view),
		secrets: boats.map(boat => describeBoat(boat, isShot)),
		hasStruck: last !== undefined && last.result !== 'miss',
		wasTried: isShot,
	};
}
