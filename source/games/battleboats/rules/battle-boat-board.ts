import {orThrow} from '../../../engine/problem.js';
import {type Random, unseeded} from '../../../engine/random.js';
import {boardArt, WATER} from '../../boats/art.js';
import {BattleBoat} from './battle-boat.js';
import {BOARD_SIZE, type BoardOptions, checkBoardOptions, gridFor} from './board-options.js';
import {checkFleet, MAX_BOAT_COUNT, MAX_LENGTH} from './fleet.js';
import {checkBoats} from './placement.js';
import {randomLayout} from './random-layout.js';

/** A fleet, placed on the board. */
export class BattleBoatBoard {
	static readonly BOARD_SIZE: number = BOARD_SIZE;
	static readonly MAX_BOAT_COUNT: number = MAX_BOAT_COUNT;

	private boats: readonly BattleBoat[];
	private readonly options: BoardOptions;

	/**
	 * Places boats of these lengths at random. Boats past the tenth are dropped and long ones clamped;
	 * an empty fleet, a length below 1, more than 20 cells, or an invalid or crowded board then throws a `RangeError`.
	 */
	constructor(lengths: readonly number[], random: Random = unseeded, options: BoardOptions = {}) {
		const fleet = lengths.slice(0, MAX_BOAT_COUNT).map(length => Math.min(length, MAX_LENGTH));
		this.options = orThrow(checkBoardOptions(options));
		this.boats = randomLayout(orThrow(checkFleet(fleet)), random, options).map(BattleBoat.at);
	}

	/** A board of these boat objects, under the constructor's limits. Also throws if one is off the board or clashes. */
	static fromBoats(boats: readonly BattleBoat[], options: BoardOptions = {}): BattleBoatBoard {
		const kept = boats.slice(0, MAX_BOAT_COUNT);
		const placements = kept.map(boat => boat.getPlacement());
		orThrow(checkBoats(placements, options));
		const board = new BattleBoatBoard([1], () => 0, options);
		board.boats = kept;
		return board;
	}

	/** The board that the boats lie on, as plain data. */
	getWaters(): BoardOptions {
		return {...this.options};
	}

	getBoatCount(): number {
		return this.boats.length;
	}

	getBoats(): BattleBoat[] {
		return [...this.boats];
	}

	/** The boat on the cell; undefined for water or off the board. */
	getBoat(x: number, y: number): BattleBoat | undefined {
		return this.boats.find(boat => boat.covers(x, y));
	}

	/** The cheat board. */
	toString(): string {
		return boardArt(gridFor(this.options), ({x, y}) => this.getBoat(x, y)?.printSegment(x, y) ?? WATER);
	}
}
