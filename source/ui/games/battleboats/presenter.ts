import {parsePoint} from '../../../engine/answers.js';
import {formatPoint, type Point} from '../../../engine/grid.js';
import type {Work} from '../../../engine/work.js';
import type {SeaMove, SeaView} from '../../../games/battleboats/moves.js';
import {workOutChances} from '../../../games/battleboats/solver/chances.js';
import {suggestShot} from '../../../games/battleboats/solver/suggest.js';
import {gridFor} from '../../../games/battleboats/waters.js';
import {SHOT_PROMPT} from '../../../games/battleboats/wording.js';
import type {Hint, ScreenPresenter} from '../../presenter.js';
import {tones} from '../../theme.js';
import {handoutBoards} from './handout.js';
import {placementScreen} from './placement/screen.js';
import {reviewGame, reviewTurn} from './review.js';
import {sceneOf} from './scene.js';
import {emblem} from './tiles.js';

function* advise({enemy}: SeaView): Work<(cursor: Point) => Hint> {
	return () => {
		const cell = suggestShot(enemy);
		return {cell, text: `Shoot at ${formatPoint(cell)}.`};
	};
}

/** Battleboats on the full screen. */
export const presenter: ScreenPresenter<SeaMove, SeaView> = {
	sceneOf,
	emblem,
	handoutBoards,
	rules: [
		'A fleet hides in the fog. Boats run',
		'across or down, and may touch.',
		'',
		'Hit every cell of a boat to sink it.',
		'Sink them all in few turns: a lower',
		'score is better.',
		'',
		'Repeats and shots off the board are',
		'misses, and cost a turn.',
		`In ${tones.strong('Versus')}, the computer shoots back.`,
	],
	prompt: SHOT_PROMPT,
	locate: parsePoint,
	moveAt: ({x, y}) => ({x, y}),
	lastCell: ({enemy}) => enemy.latest.findLast(gridFor(enemy).has),
	ownScreen: stage => (stage.snapshot.view.isPlacing ? placementScreen(stage) : undefined),
	advise,
	heatOf: ({enemy}) => workOutChances(enemy),
	reviewGame,
	reviewTurn,
};
