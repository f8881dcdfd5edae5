import type {Coroutine} from '../../../engine/coroutine.js';
import {BattleBoat} from '../rules/battle-boat.js';
import {BattleBoatBoard} from '../rules/battle-boat-board.js';
import {BattleBoatsGame} from '../rules/battle-boats-game.js';
import type {BoardOptions} from '../rules/board-options.js';
import type {Placement} from '../rules/placement.js';
import {suggestShot} from './suggest.js';

/** The turns that the solver takes to sink these boats, seeing only its own results. */
export function* solverTurns(boats: readonly Placement[], options: BoardOptions = {}): Coroutine<number> {
	const game = new BattleBoatsGame(BattleBoatBoard.fromBoats(boats.map(BattleBoat.at), options));
	while (!game.isOver()) {
		const {x, y} = suggestShot(game.view());
		game.shot(x, y);
		yield;
	}
	return game.getTurnCount();
}
