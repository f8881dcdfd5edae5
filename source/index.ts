// The library. Everything exported here is promised to later releases: see docs/library.md.
export type {Game, Match} from './engine/game.js';
export type {Point} from './engine/grid.js';
export {createRandom, type Random} from './engine/random.js';
export {BattleBoat} from './games/battleboats/battle-boat.js';
export {BattleBoatBoard} from './games/battleboats/battle-boat-board.js';
export {BattleBoatsGame} from './games/battleboats/battle-boats-game.js';
export {DEFAULT_FLEET, MAX_BOAT_COUNT, MAX_LENGTH} from './games/battleboats/fleet.js';
export {type BattleboatsLayout, type BattleboatsOptions, battleboats} from './games/battleboats/library.js';
export type {Placement} from './games/battleboats/placement.js';
export {hitChances} from './games/battleboats/solver/chances.js';
export {suggestShot} from './games/battleboats/solver/suggest.js';
export type {BattleboatsView, Shot, ShotResult} from './games/battleboats/view.js';
export {BOARD_SIZE, type Waters} from './games/battleboats/waters.js';
export {SIZE} from './games/paintball/field.js';
export {
	Intent,
	type PaintballEnding,
	type PaintballLayout,
	type PaintballMove,
	type PaintballOptions,
	type PaintballOutcome,
	type PaintballResult,
	type PaintballView,
	paintball,
} from './games/paintball/rules.js';
