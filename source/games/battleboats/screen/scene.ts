import {formatPoint, type Point} from '../../../engine/grid.js';
import {percent} from '../../../engine/text.js';
import type {Lettering} from '../../../ui/picture/lettering.js';
import {type Ending, figure, logOf, type Scene, type SceneBoard} from '../../../ui/scene.js';
import {badge, tones} from '../../../ui/theme.js';
import {gridFor} from '../rules/board-options.js';
import {cellsOf, type Placement} from '../rules/placement.js';
import {type BoardView, lastShotsOf} from '../rules/shot-log.js';
import {hasEarnedShot} from '../rules/turns.js';
import type {SeatView} from '../rules/types.js';
import {countHits, firstResults, type Shot} from '../rules/view.js';
import {describeEnd, opponentName, playerName, progressOf, SHOOT_AGAIN} from '../wording.js';
import {rosterOf} from './roster.js';
import {guideOf} from './rules-text.js';
import {describeLogged, describeReply, describeShot} from './shot-messages.js';
import {boardTiles, shotEffect} from './tiles.js';

const INKS: Record<Shot['result'], Lettering['ink']> = {miss: 'water', hit: 'flame', sunk: 'gold'};

function describeBoat(boat: Placement, isShot: (cell: Point) => boolean): string {
	const hits = cellsOf(boat).filter(isShot).length;
	const state = hits === boat.length ? tones.bad('sunk') : `${hits}/${boat.length} hit`;
	return `${boat.length} at ${tones.strong(formatPoint(boat))} ${boat.vertical ? 'down ' : 'right'} ${state}`;
}

function sceneBoardOf(title: string, board: BoardView, messages: readonly string[]): SceneBoard {
	const results = lastShotsOf(board).map(shot => shot.result);
	const result = (['sunk', 'hit', 'miss'] as const).find(best => results.includes(best));
	return {
		title,
		tiles: boardTiles(board, board.boats ?? []),
		moves: board.turns,
		messages,
		largeResult: result && {text: result, ink: INKS[result]},
		roster: (room, isPicture) => rosterOf(board, room, isPicture),
		effectAt: (cell, frame) => shotEffect(board, cell, frame),
	};
}

function endingOf(view: SeatView): Ending | undefined {
	const {opponent, outcome, cause, enemy} = view;
	if (!outcome) return undefined;
	if (opponent === 'friend') return {headline: progressOf(view).toUpperCase(), isWon: true};
	if (outcome === 'drawn') return {headline: 'DRAWN', isWon: false};
	if (outcome === 'lost') return {headline: opponent === 'remote' ? 'YOU LOST' : 'GAME OVER', isWon: false};
	const score = cause ? undefined : {value: enemy.turns, unit: `${percent(countHits(enemy) / enemy.fired)} hits`};
	return {headline: opponent ? 'YOU WON' : 'FLEET SUNK', isWon: true, score};
}

/** The two boards at a shared keyboard, each titled with its owner's name. */
function sharedBoards(view: SeatView, home: BoardView): Pick<Scene, 'board' | 'home' | 'isMirrored'> {
	const [me, opponent] = [playerName(view.seat), opponentName(view)];
	const isAgain = hasEarnedShot(view);
	const last = view.outcome ? describeEnd(view) : badge(`${me}, ${isAgain ? 'shoot again' : 'your turn'}`, tones.good);
	return {
		board: sceneBoardOf(`${opponent}'s waters`, view.enemy, [...describeReply(view.enemy, me, 'the'), last]),
		home: sceneBoardOf(`${me}'s waters`, home, isAgain ? [] : describeReply(home, opponent, 'the')),
		isMirrored: view.seat === 1,
	};
}

function boardsOf(view: SeatView): Pick<Scene, 'board' | 'home' | 'isMirrored'> {
	const {opponent, enemy, home, outcome} = view;
	if (opponent === 'friend' && home) return sharedBoards(view, home);
	const isAgain = hasEarnedShot(view);
	const next = outcome ? [describeEnd(view)] : isAgain ? [SHOOT_AGAIN] : [];
	const isUnanswered = isAgain || outcome === 'won';
	return {
		board: sceneBoardOf('Enemy waters', enemy, [...describeShot(enemy), ...next]),
		home: home && sceneBoardOf('Your fleet', home, isUnanswered ? [] : describeReply(home, opponentName(view), 'your')),
	};
}

function wasShot(board: BoardView): (cell: Point) => boolean {
	const results = firstResults(board);
	return cell => results.has(gridFor(board).indexOf(cell));
}

export function sceneOf(view: SeatView): Scene {
	const {opponent, enemy, home} = view;
	const sunkOf = ({sunk, fleet}: BoardView): string => `${sunk.length}/${fleet.length}`;
	// Over a link, the only layout that this program holds is the player's own.
	const secret = opponent === 'remote' && home ? home : enemy;
	return {
		...boardsOf(view),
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
