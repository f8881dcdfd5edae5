import {type Point, requirePoint} from '../../../engine/grid.js';
import type {Game} from '../../../engine/library.js';
import {orThrow} from '../../../engine/problem.js';
import {requireUnfinished} from '../../../engine/rules.js';
import {BattleBoat} from './battle-boat.js';
import {BattleBoatBoard} from './battle-boat-board.js';
import {BattleBoatsGame} from './battle-boats-game.js';
import {type BoardOptions, checkBoardOptions} from './board-options.js';
import {checkFleet} from './fleet.js';
import {checkBoats, type Placement} from './placement.js';
import {randomLayout} from './random-layout.js';
import type {BattleboatsView, ShotResult} from './view.js';

/** The length of each boat, and the board. */
export type BattleboatsOptions = BoardOptions & {readonly fleet: readonly number[]};

/** Where the hidden boats lie, in the fleet's order. */
export type BattleboatsLayout = {readonly boats: readonly Placement[]};

/** A board of undamaged boats. Unlike the constructors it clamps nothing: a broken limit throws a `RangeError`. */
export function boardOf(options: BattleboatsOptions, boats: readonly Placement[]): BattleBoatBoard {
	const {fleet} = options;
	orThrow(checkBoardOptions(options));
	orThrow(checkBoats(boats, options));
	orThrow(checkFleet(fleet));
	if (boats.map(boat => boat.length).join() !== fleet.join()) throw new RangeError('The boats do not match the fleet.');
	return BattleBoatBoard.fromBoats(boats.map(BattleBoat.at), options);
}

function copyLayout(layout: BattleboatsLayout | undefined): BattleboatsLayout {
	if (!Array.isArray(layout?.boats)) throw new RangeError('A layout needs a list of boats.');
	return {boats: layout.boats.map(boat => ({...boat}))};
}

/** Battleboats for one, as the library gives it. It adapts the three classes and adds no rule of its own. */
export const battleboats: Game<BattleboatsOptions, BattleboatsLayout, Point, ShotResult, BattleboatsView> = {
	deal: (options, random) => ({
		boats: randomLayout(orThrow(checkFleet(options.fleet)), random, orThrow(checkBoardOptions(options))),
	}),
	start(options, given) {
		const layout = copyLayout(given);
		const game = new BattleBoatsGame(boardOf(options, layout.boats));
		return {
			play(move) {
				requireUnfinished(game.isOver());
				const {x, y} = requirePoint(move);
				return game.fire(x, y);
			},
			view: () => game.view(),
			reveal: () => copyLayout(layout),
			isOver: () => game.isOver(),
		};
	},
};
