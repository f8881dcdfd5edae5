// The library. Everything exported here is promised to later releases: see docs/library.md.

export type {Point} from './engine/grid.js';
export type {Game, SoloGame as Match} from './engine/library.js';
export {createRandom, type Random} from './engine/random.js';
export {BattleBoat} from './games/battleboats/rules/battle-boat.js';
export {BattleBoatBoard} from './games/battleboats/rules/battle-boat-board.js';
export {BattleBoatsGame} from './games/battleboats/rules/battle-boats-game.js';
export {BOARD_SIZE, type BoardOptions, type BoardOptions as Waters} from './games/battleboats/rules/board-options.js';
export {DEFAULT_FLEET, MAX_BOAT_COUNT, MAX_LENGTH} from './games/battleboats/rules/fleet.js';
export {type BattleboatsLayout, type BattleboatsOptions, battleboats} from './games/battleboats/rules/library.js';
export type {Placement} from './games/battleboats/rules/placement.js';
export type {BattleboatsView, Shot, ShotResult} from './games/battleboats/rules/view.js';
export {hitChances} from './games/battleboats/solver/chances.js';
export {suggestShot} from './games/battleboats/solver/suggest.js';
export {SIZE} from './games/paintball/rules/field.js';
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
} from './games/paintball/rules/rules.js';
