import type {Coroutine} from '../../../engine/coroutine.js';
import {formatPoint} from '../../../engine/grid.js';
import type {Adviser, ScreenPresenter} from '../../../ui/presenter.js';
import {gridFor} from '../rules/board-options.js';
import type {Move, SeatView} from '../rules/types.js';
import {roughChances, workOutChances} from '../solver/chances.js';
import {suggestSalvo, suggestShot} from '../solver/suggest.js';
import {CONTROLS, type Marks} from './controls.js';
import {drawOverlay} from './overlay.js';
import {placementScreen} from './placement/screen.js';
import {compareWithSolver, reviewerFor} from './review.js';
import {RULES, rulesInForce} from './rules-text.js';
import {drawScene} from './scene.js';
import {summarize} from './summary.js';
import {logoTiles} from './tiles.js';

function* advise({enemy}: SeatView): Coroutine<Adviser<Marks>> {
	return (_cursor, marks = []) => {
		const cell = (marks.length > 0 && suggestSalvo(enemy, 1, marks)[0]) || suggestShot(enemy);
		return {cell, text: `Shoot at ${formatPoint(cell)}.`};
	};
}

export const presenter: ScreenPresenter<Move, SeatView, Marks> = {
	drawScene,
	drawOverlay,
	logoTiles,
	help: {listRules: view => (view ? rulesInForce(view) : RULES)},
	controls: CONTROLS,
	lastCell: ({enemy}) => enemy.latest.findLast(gridFor(enemy).has),
	customScreen: host => (host.snapshot.view.isPlacing ? placementScreen(host) : undefined),
	coach: {
		advise,
		mapChances: ({enemy}) => workOutChances(enemy),
		estimateChances: ({enemy}) => roughChances(enemy),
		summarize,
		compareWithSolver,
		review: reviewerFor,
	},
};
