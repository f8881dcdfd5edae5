import {formatPoint, type Point} from '../../../engine/grid.js';
import {percent} from '../../../engine/text.js';
import {cellsOf, covers, type Placement} from '../../../games/battleboats/placement.js';
import type {SeaView} from '../../../games/battleboats/rules.js';
import type {Sea} from '../../../games/battleboats/sea.js';
import {countHits, firstResults, type Shot} from '../../../games/battleboats/view.js';
import {gridFor} from '../../../games/battleboats/waters.js';
import {describeEnd} from '../../../games/battleboats/wording.js';
import type {Lettering} from '../../picture/lettering.js';
import {type Ending, figure, logOf, type Scene, type Side} from '../../scene.js';
import {badge, type Tone, tones} from '../../theme.js';
import {rosterOf} from './roster.js';
import {seaTiles, shotEffect} from './tiles.js';

const BADGES: Record<Shot['result'], Tone> = {miss: tones.splash, hit: tones.hit, sunk: tones.warning};
const INKS: Record<Shot['result'], Lettering['ink']> = {miss: 'water', hit: 'flame', sunk: 'gold'};
const LOGGED: Record<Shot['result'], Tone> = {miss: tones.quiet, hit: tones.bad, sunk: tones.accent};

const GUIDE = [
	'Sink every boat in as few turns as you can. Boats may touch.',
	'Every shot costs a turn, even a repeat.',
];
const VERSUS_GUIDE = ['You shoot first. The first to sink a whole fleet wins.'];

/** A location too long for the list is far off the board. */
function describeLogged(shot: Shot): string {
	const place = formatPoint(shot);
	return `${(place.length > 5 ? 'off' : place).padEnd(5)} ${LOGGED[shot.result](shot.result)}`;
}

function describeShot({latest, sunk}: Sea): string[] {
	const shot = latest.at(-1);
	if (!shot) return [];
	const wreck = shot.result === 'sunk' ? `, ${tones.strong(`the ${sunk.at(-1)?.length}-boat is down`)}` : '';
	return [`${badge(shot.result, BADGES[shot.result])} at ${formatPoint(shot)}${wreck}`];
}

function describeReply({latest, boats = []}: Sea): string[] {
	const shot = latest.at(-1);
	if (!shot) return [];
	const boat = boats.find(placement => covers(placement, shot));
	const which = boat && shot.result !== 'miss' ? `, your ${boat.length}-boat` : '';
	return [`The computer shoots at ${formatPoint(shot)}: ${BADGES[shot.result](shot.result)}${which}`];
}

function describeBoat(boat: Placement, isShot: (cell: Point) => boolean): string {
	const hits = cellsOf(boat).filter(isShot).length;
	const state = hits === boat.length ? tones.bad('sunk') : `${hits}/${boat.length} hit`;
	return `${boat.length} at ${tones.strong(formatPoint(boat))} ${boat.vertical ? 'down ' : 'right'} ${state}`;
}

function sideOf(title: string, sea: Sea, said: readonly string[]): Side {
	const result = sea.latest.at(-1)?.result;
	return {
		title,
		tiles: seaTiles(sea, sea.boats ?? []),
		moves: sea.turns,
		said,
		shout: result && {text: result, ink: INKS[result]},
		roster: (room, isPicture) => rosterOf(sea, room, isPicture),
		effectAt: (cell, frame) => shotEffect(sea, cell, frame),
	};
}

function endingOf({versus, outcome, enemy}: SeaView): Ending | undefined {
	if (outcome !== 'won') return outcome && {headline: 'GAME OVER', isWon: false};
	const unit = `${percent(countHits(enemy) / enemy.turns)} hits`;
	return {headline: versus ? 'YOU WON' : 'FLEET SUNK', isWon: true, score: {value: enemy.turns, unit}};
}

/** Battleboats as one seat knows it. */
export function sceneOf(view: SeaView): Scene {
	const {enemy, home, outcome} = view;
	const results = firstResults(enemy);
	const isShot = (cell: Point): boolean => results.has(gridFor(enemy).indexOf(cell));
	const sunkOf = ({sunk, fleet}: Sea): string => `${sunk.length}/${fleet.length}`;
	const said = [...describeShot(enemy), ...(outcome ? [describeEnd(view)] : [])];
	return {
		board: sideOf('Enemy waters', enemy, said),
		home: home && sideOf('Your fleet', home, outcome === 'won' ? [] : describeReply(home)),
		figures: [
			figure('Turns', enemy.turns),
			figure('Sunk', sunkOf(enemy)),
			...(home ? [figure('Lost', sunkOf(home))] : []),
		],
		log: logOf(enemy.latest, describeLogged, enemy.turns),
		guide: home ? VERSUS_GUIDE : GUIDE,
		secrets: enemy.boats?.map(boat => describeBoat(boat, isShot)) ?? [],
		ending: endingOf(view),
		wasTried: isShot,
	};
}
