import type {Grid} from '../../engine/grid.js';
import type {BattleBoatBoard} from './battle-boat-board.js';
import {fogBoard} from './boards.js';
import type {Placement} from './placement.js';
import type {BattleboatsView, Shot, ShotResult} from './view.js';
import {gridFor, type Waters} from './waters.js';

/** Shooting at one board. This is the one copy of the Battleboats rules. */
export class BattleBoatsGame {
	private readonly revealed = new Set<number>();
	private readonly shots: Shot[] = [];
	private readonly sunk: Placement[] = [];
	private readonly grid: Grid;

	/** The waters are the board's own. Any others throw a `RangeError`. */
	constructor(
		private readonly board: BattleBoatBoard,
		waters: Waters = board.getWaters(),
	) {
		this.grid = gridFor(waters);
		if (this.grid !== gridFor(board.getWaters())) throw new RangeError('The game and its board differ in size.');
		if (Boolean(waters.apart) !== Boolean(board.getWaters().apart)) {
			throw new RangeError('The game and its board differ on whether boats may touch.');
		}
	}

	/** Takes a turn. True for a boat that had not been shot there; false for water, a repeat or off the board. */
	shot(x: number, y: number): boolean {
		return this.fire(x, y) !== 'miss';
	}

	/** Takes a turn as `shot` does, and gives the word that the handout prints. */
	fire(x: number, y: number): ShotResult {
		const isFresh = this.grid.has({x, y}) && !this.isRevealed(x, y);
		const boat = isFresh ? this.board.getBoat(x, y) : undefined;
		if (isFresh) this.revealed.add(this.grid.indexOf({x, y}));
		boat?.hit(x, y);
		if (boat?.isSunk()) this.sunk.push(boat.getPlacement());
		const result = boat ? (boat.isSunk() ? 'sunk' : 'hit') : 'miss';
		this.shots.push({x, y, result});
		return result;
	}

	/** Whether the cell has been shot. False off the board. */
	isRevealed(x: number, y: number): boolean {
		return this.grid.has({x, y}) && this.revealed.has(this.grid.indexOf({x, y}));
	}

	/** Whether a boat has been hit on the cell. */
	isHit(x: number, y: number): boolean {
		return this.board.getBoat(x, y)?.isHit(x, y) ?? false;
	}

	getBoatsSunk(): number {
		return this.board.getBoats().filter(boat => boat.isSunk()).length;
	}

	getBoatCount(): number {
		return this.board.getBoatCount();
	}

	/** Every shot so far, repeats and shots off the board included. */
	getTurnCount(): number {
		return this.shots.length;
	}

	/** Whether every boat is sunk. */
	isOver(): boolean {
		return this.getBoatsSunk() === this.getBoatCount();
	}

	/** What a player may know, as plain JSON data of the caller's own. */
	view(): BattleboatsView {
		return {
			...this.board.getWaters(),
			fleet: this.board.getBoats().map(boat => boat.getLength()),
			shots: this.shots.map(shot => ({...shot})),
			sunk: this.sunk.map(boat => ({...boat})),
		};
	}

	/** The fog board. */
	toString(): string {
		return fogBoard(this.view());
	}
}
