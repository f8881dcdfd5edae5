import type {Grid} from '../../../engine/grid.js';
import type {BattleBoatBoard} from './battle-boat-board.js';
import {gridFor} from './board-options.js';
import {fogBoard} from './boards.js';
import type {Placement} from './placement.js';
import type {BattleboatsView, Shot, ShotResult} from './view.js';

/** Shooting at one board. Every shot, in any mode, is judged here. */
export class BattleBoatsGame {
	private readonly revealed = new Set<number>();
	private readonly shots: Shot[] = [];
	private readonly sunk: Placement[] = [];
	private readonly grid: Grid;

	constructor(private readonly board: BattleBoatBoard) {
		this.grid = gridFor(board.getWaters());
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

	/** What a player may know, as a fresh copy in plain JSON data. */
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
