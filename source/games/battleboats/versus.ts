import {type Game, requireUnfinished} from '../../engine/game.js';
import {formatPoint, isOnGrid, type Point} from '../../engine/grid.js';
import {BattleBoatsGame} from './battle-boats-game.js';
import type {Level} from './computer.js';
import type {Placement} from './placement.js';
import {type BattleboatsLayout, type BattleboatsOptions, battleboats, boardOf} from './rules.js';
import type {BattleboatsView} from './view.js';

export {LEVELS, type Level} from './computer.js';

/** Both sides have the same fleet. `own` is where the player put theirs. */
export type VersusOptions = BattleboatsOptions & {readonly level: Level; readonly own: readonly Placement[]};

/**
 * The player's shot and the computer's reply, which is not fired if the shot wins. The reply is part of the move,
 * so that a record outlives changes to how the computer plays.
 */
export type Round = Point & {readonly reply: Point};

/** What the player may know. */
export type VersusView = {
	/** The player's shots at the computer's fleet. */
	readonly enemy: BattleboatsView;
	/** The computer's shots at the player's fleet. This is all that the computer may know. */
	readonly home: BattleboatsView;
	readonly own: readonly Placement[];
	readonly winner?: 'player' | 'computer';
};

/** Two games of Battleboats in turn, the player's first. Whoever sinks a whole fleet first wins. */
export const versus: Game<VersusOptions, BattleboatsLayout, Round, void, VersusView> = {
	deal: battleboats.deal,
	start({fleet, own}, layout) {
		const enemy = new BattleBoatsGame(boardOf(fleet, layout.boats));
		const home = new BattleBoatsGame(boardOf(fleet, own));
		const isOver = (): boolean => enemy.isOver() || home.isOver();
		return {
			play({x, y, reply}) {
				requireUnfinished(isOver());
				if (!isOnGrid(reply) || home.isRevealed(reply.x, reply.y)) {
					throw new RangeError(`The computer cannot shoot at ${formatPoint(reply)}.`);
				}
				enemy.shot(x, y);
				if (!enemy.isOver()) home.shot(reply.x, reply.y);
			},
			view: () => ({
				enemy: enemy.view(),
				home: home.view(),
				own,
				...(isOver() && {winner: enemy.isOver() ? 'player' : 'computer'}),
			}),
			reveal: () => layout,
			isOver,
		};
	},
};
