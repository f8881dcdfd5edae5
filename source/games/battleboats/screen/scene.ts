import {formatPoint, type Point} from '../../../engine/grid.js';
import {percent} from '../../../engine/text.js';
import type {Lettering} from '../../../ui/picture/lettering.js';
import {type Ending, figure, logOf, type Scene, type Side} from '../../../ui/scene.js';
import {badge, tones} from '../../../ui/theme.js';
import {gridFor} from '../rules/board-options.js';
import {cellsOf, type Placement} from '../rules/placement.js';
import {type BoardView, volleyOf} from '../rules/shot-log.js';
import {hasEarnedShot} from '../rules/turns.js';
import type {SeatView} from '../rules/types.js';
import {countHits, firstResults, type Shot} from '../rules/view.js';
import {describeEnd, playerName, rivalOf, SHOOT_AGAIN, standingOf} from '../wording.js';
import {rosterOf} from './roster.js';
import {guideOf} from './rules-text.js';
import {describeLogged, describeReply, describeShot} from './shot-messages.js';
import {seaTiles, shotEffect} from './tiles.js';

const INKS: Record<Shot['result'], Lettering['ink']> = {miss: 'water', hit: 'flame', sunk: 'gold'};

function describeBoat(boat: Placement, isShot: (cell: Point) => boolean): string {
	const hits = cellsOf(boat).filter(isShot).length;
	const state = hits === boat.length ? tones.bad('sunk') : `${hits}/${boat.length} hit`;
	return `${boat.length} at ${tones.strong(formatPoint(boat))} ${boat.vertical ? 'down ' : 'right'} ${state}`;
}

function sideOf(title: string, sea: BoardView, said: readonly string[]): Side {
	const results = volleyOf(sea).map(shot => shot.result);
	const result = (['sunk', 'hit', 'miss'] as const).find(best => results.includes(best));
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

function endingOf(view: SeatView): Ending | undefined {
	const {opponent, outcome, cause, enemy} = view;
	if (!outcome) return undefined;
	if (opponent === 'friend') return {headline: standingOf(view).toUpperCase(), isWon: true};
	if (outcome === 'drawn') return {headline: 'DRAWN', isWon: false};
	if (outcome === 'lost') return {headline: opponent === 'remote' ? 'YOU LOST' : 'GAME OVER', isWon: false};
	const score = cause ? undefined : {value: enemy.turns, unit: `${percent(countHits(enemy) / enemy.fired)} hits`};
	return {headline: opponent ? 'YOU WON' : 'FLEET SUNK', isWon: true, score};
}

/** The two seas at a shared keyboard, each under its owner's name. */
function sharedSides(view: SeatView, home: BoardView): Pick<Scene, 'board' | 'home' | 'isMirrored'> {
	const [me, rival] = [playerName(view.seat), rivalOf(view)];
	const isAgain = hasEarnedShot(view);
	const last = view.outcome ? describeEnd(view) : badge(`${me}, ${isAgain ? 'shoot again' : 'your turn'}`, tones.good);
	return {
		board: sideOf(`${rival}'s waters`, view.enemy, [...describeReply(view.enemy, me, 'the'), last]),
		home: sideOf(`${me}'s waters`, home, isAgain ? [] : describeReply(home, rival, 'the')),
		isMirrored: view.seat === 1,
	};
}

function sidesOf(view: SeatView): Pick<Scene, 'board' | 'home' | 'isMirrored'> {
	const {opponent, enemy, home, outcome} = view;
	if (opponent === 'friend' && home) return sharedSides(view, home);
	const isAgain = hasEarnedShot(view);
	const next = outcome ? [describeEnd(view)] : isAgain ? [SHOOT_AGAIN] : [];
	const isUnanswered = isAgain || outcome === 'won';
	return {
		board: sideOf('Enemy waters', enemy, [...describeShot(enemy), ...next]),
		home: home && sideOf('Your fleet', home, isUnanswered ? [] : describeReply(home, rivalOf(view), 'your')),
	};
}

function wasShot(sea: BoardView): (cell: Point) => boolean {
	const results = firstResults(sea);
	return cell => results.has(gridFor(sea).indexOf(cell));
}

/** Battleboats as one seat knows it. */
export function sceneOf(view: SeatView): Scene {
	const {opponent, enemy, home} = view;
	const sunkOf = ({sunk, fleet}: BoardView): string => `${sunk.length}/${fleet.length}`;
	// Over a link, the only layout that this program holds is the player's own.
	const secret = opponent === 'remote' && home ? home : enemy;
	return {
		...sidesOf(view),
		figures: [
			figure('Turns', enemy.turns),
			figure('Sunk', sunkOf(enemy)),
			...(home ? [figure('Lost', sunkOf(home))] : []),
		],
		log: logOf(enemy.latest, describeLogged, enemy.fired),
		guide: guideOf(view),
		secrets: secret.boats?.map(boat => describeBoat(boat, wasShot(secret))) ?? [],
		ending: endingOf(view),
		wasTried: wasShot(enemy),
	};
}
