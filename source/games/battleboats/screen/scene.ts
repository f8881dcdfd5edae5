import type {Point} from '../../../engine/grid.js';
import {plural} from '../../../engine/text.js';
import type {Lettering} from '../../../ui/picture/lettering.js';
import {type Ending, figure, logOf, type Scene, type SceneBoard} from '../../../ui/scene.js';
import {isFriend} from '../players.js';
import {gridFor} from '../rules/board-options.js';
import {type BoardView, lastShotsOf} from '../rules/shot-log.js';
import {hasEarnedShot} from '../rules/turns.js';
import type {SeatView} from '../rules/types.js';
import {firstResults, type Shot} from '../rules/view.js';
import {describeEnd, opponentName, playerName, SHOOT_AGAIN} from '../wording.js';
import {drawRosters} from './roster.js';
import {guideOf} from './rules-text.js';
import {describeBriefly, describeLogged, describeShot} from './shot-messages.js';
import {boardTiles, shotEffect, withLastShotsMarked} from './tiles.js';

const INKS: Record<Shot['result'], Lettering['ink']> = {miss: 'water', hit: 'flame', sunk: 'gold'};

function sceneBoardOf(title: string, board: BoardView, messages: readonly string[]): SceneBoard {
	const results = lastShotsOf(board).map(shot => shot.result);
	const result = (['sunk', 'hit', 'miss'] as const).find(best => results.includes(best));
	return {
		title,
		tiles: boardTiles(board, board.boats ?? []),
		moves: board.turns,
		messages,
		largeResult: result && {text: result, ink: INKS[result]},
		roster: (isPicture, rows) => drawRosters(board, isPicture, rows),
		effectAt: (cell, frame) => shotEffect(board, cell, frame),
	};
}

function endingOf(view: SeatView): Ending | undefined {
	const {opponent, outcome, cause, enemy} = view;
	if (!outcome) return undefined;
	const score =
		outcome === 'won' && !cause ? {value: enemy.turns, unit: enemy.turns === 1 ? 'turn' : 'turns'} : undefined;
	const afloat = plural(enemy.fleet.length - enemy.sunk.length, 'boat');
	const isWon = outcome === 'won' || opponent === 'friend';
	return {headline: describeEnd(view), isWon, score, lines: isWon || cause ? [] : [`You had ${afloat} left to sink.`]};
}

const sunkOn = ({sunk, fleet}: BoardView): string => figure('Sunk', `${sunk.length}/${fleet.length}`);

/** What the panel calls the other side: a level's name, or a person's. */
function shortName(view: SeatView): string {
	const {opponent = ''} = view;
	return isFriend(opponent) ? opponentName(view) : opponent.charAt(0).toUpperCase() + opponent.slice(1);
}

function boardsOf(view: SeatView): Pick<Scene, 'board' | 'home' | 'isMirrored' | 'turnLabel' | 'figures'> {
	const {opponent, enemy, home, seat} = view;
	const turns = figure('Turns', enemy.turns);
	if (!home) {
		const board = {...sceneBoardOf('Enemy waters', enemy, describeShot(enemy)), caption: describeShot(enemy, true)};
		return {board, figures: [turns, sunkOn(enemy)]};
	}
	const [isShared, them] = [opponent === 'friend', shortName(view)];
	const me = isShared ? playerName(seat, view) : 'You';
	const theirs = sceneBoardOf(isShared ? `${them}'s waters` : 'Enemy waters', enemy, [
		...describeBriefly(enemy),
		...(hasEarnedShot(view) ? [SHOOT_AGAIN] : []),
	]);
	const mine = sceneBoardOf(isShared ? `${me}'s waters` : 'Your fleet', home, describeBriefly(home));
	return {
		board: {
			...theirs,
			...(view.names && {tiles: withLastShotsMarked(boardTiles(enemy, enemy.boats ?? []), enemy)}),
			shooter: {name: me, count: sunkOn(enemy)},
		},
		home: {
			...mine,
			tiles: withLastShotsMarked(boardTiles(home, home.boats ?? []), home),
			shooter: {name: them, count: sunkOn(home)},
		},
		figures: [turns],
		...(isShared && {isMirrored: seat === 1, turnLabel: `${me}, your turn`}),
	};
}

function wasShot(board: BoardView): (cell: Point) => boolean {
	const results = firstResults(board);
	return cell => results.has(gridFor(board).indexOf(cell));
}

export function drawScene(view: SeatView): Scene {
	const {enemy, home} = view;
	return {
		...boardsOf(view),
		// The newest shot is already in the message.
		log: home ? [] : logOf(enemy.latest, describeLogged, enemy.fired).slice(1),
		guide: guideOf(view),
		ending: endingOf(view),
		wasTried: wasShot(enemy),
	};
}
