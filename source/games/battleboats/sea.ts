import type {Point} from '../../engine/grid.js';
import {BattleBoatsGame} from './battle-boats-game.js';
import {boardOf} from './library.js';
import type {Placement} from './placement.js';
import type {BattleboatsView, Shot} from './view.js';

/**
 * One fleet's waters, as a seat knows them. Its `shots` are only the first at each cell, so it stays small
 * however long the game, and the solver reads it as it is.
 */
export type Sea = BattleboatsView & {
	/** Every shot so far, repeats and shots off the board included. */
	readonly turns: number;
	/** The last of those shots, oldest first. */
	readonly latest: readonly Shot[];
	/** The turn on which each of the `sunk` boats sank. */
	readonly sunkOn: readonly number[];
	/** Where the boats lie, if that may be shown. */
	readonly boats?: readonly Placement[];
};

/** More shots than any screen lists. */
const LATEST_COUNT = 100;

/** A placed fleet that is being shot at. The course's classes judge each shot. */
export class Target {
	private readonly game: BattleBoatsGame;
	private readonly fleet: readonly number[];
	private readonly fresh: Shot[] = [];
	private readonly latest: Shot[] = [];
	private sunk: readonly Placement[] = [];
	private sunkOn: readonly number[] = [];

	/** Throws a `RangeError` unless the boats are a legal layout of the fleet. */
	constructor(
		fleet: readonly number[],
		private readonly boats: readonly Placement[],
	) {
		this.game = new BattleBoatsGame(boardOf(fleet, boats));
		this.fleet = fleet;
	}

	get turns(): number {
		return this.game.getTurnCount();
	}

	get isAllSunk(): boolean {
		return this.sunk.length === this.fleet.length;
	}

	/** Whether the cell has been shot. */
	isShot({x, y}: Point): boolean {
		return this.game.isRevealed(x, y);
	}

	/** Takes a shot, which may be a repeat or off the board. */
	fire(cell: Point): void {
		const wasShot = this.isShot(cell);
		const shot = {x: cell.x, y: cell.y, result: this.game.fire(cell.x, cell.y)};
		if (!wasShot && this.isShot(cell)) this.fresh.push(shot);
		if (this.latest.push(shot) > LATEST_COUNT) this.latest.shift();
		if (shot.result !== 'sunk') return;
		this.sunk = this.game.view().sunk;
		this.sunkOn = [...this.sunkOn, this.turns];
	}

	/** What the shots have shown, and where the boats lie if they are `shown`. */
	sea(shown: boolean): Sea {
		const {fleet, sunk, sunkOn, turns, boats} = this;
		return {fleet, shots: [...this.fresh], sunk, sunkOn, turns, latest: [...this.latest], ...(shown && {boats})};
	}
}
