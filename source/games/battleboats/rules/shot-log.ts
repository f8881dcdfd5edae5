import type {Point} from '../../../engine/grid.js';
import {BattleBoatsGame} from './battle-boats-game.js';
import {boardOptionsOf, gridFor} from './board-options.js';
import {type BattleboatsOptions, boardOf} from './library.js';
import type {Placement} from './placement.js';
import type {BattleboatsView, Shot, ShotResult} from './view.js';

/**
 * One board, as a seat knows it. Its `shots` are only the first at each cell, so it stays small
 * however long the game, and the solver reads it as it is.
 */
export type BoardView = BattleboatsView & {
	/** The moves made at this fleet. A salvo is one. */
	readonly turns: number;
	/** Every shot so far, repeats and shots off the board included. */
	readonly fired: number;
	/** The last of those shots, oldest first. */
	readonly latest: readonly Shot[];
	/** How many of them came together, as a salvo or as the computer's run of hits. */
	readonly lastShotCount: number;
	/** The turn on which each of the `sunk` boats sank. */
	readonly sunkOn: readonly number[];
	/** Where the boats lie, if that may be shown. */
	readonly boats?: readonly Placement[];
};

/** The reported result of one shot. `boat` is the boat that it sank, if any. */
export type Answer = {readonly result: ShotResult; readonly boat?: Placement};

/** More shots than any screen lists. */
const LATEST_COUNT = 100;

/** The shots at one fleet and their results. It needs no layout, so it also tracks a remote player's fleet. */
export class ShotLog {
	turns = 0;
	private readonly fresh = new Map<number, Shot>();
	private readonly latest: Shot[] = [];
	private readonly wrecks: {boat: Placement; turn: number}[] = [];
	private fired = 0;
	private lastShotCount = 0;

	constructor(private readonly options: BattleboatsOptions) {}

	get afloat(): number {
		return this.options.fleet.length - this.wrecks.length;
	}

	get unshot(): number {
		return gridFor(this.options).cells.length - this.fresh.size;
	}

	/** Whether the cell is on the board and has not been shot. */
	isFresh(cell: Point): boolean {
		const grid = gridFor(this.options);
		return grid.has(cell) && !this.fresh.has(grid.indexOf(cell));
	}

	/** Adds one move's shots, with an answer for each. */
	add(cells: readonly Point[], answers: readonly Answer[]): void {
		this.lastShotCount = cells.length;
		this.fired += cells.length;
		this.turns++;
		for (const [index, {x, y}] of cells.entries()) {
			const {result = 'miss', boat} = answers[index] ?? {};
			const shot = {x, y, result};
			if (this.isFresh(shot)) this.fresh.set(gridFor(this.options).indexOf(shot), shot);
			if (this.latest.push(shot) > LATEST_COUNT) this.latest.shift();
			if (boat) this.wrecks.push({boat, turn: this.turns});
		}
	}

	/** The board as it stands, with these boats shown. */
	view(boats?: readonly Placement[]): BoardView {
		const {options, turns, fired, lastShotCount, wrecks} = this;
		return {
			...boardOptionsOf(options),
			fleet: options.fleet,
			shots: [...this.fresh.values()],
			sunk: wrecks.map(wreck => wreck.boat),
			sunkOn: wrecks.map(wreck => wreck.turn),
			latest: [...this.latest],
			turns,
			fired,
			lastShotCount,
			...(boats && {boats}),
		};
	}
}

/** A placed fleet, which answers shots. The course's classes judge each one. */
export class Fleet {
	private readonly game: BattleBoatsGame;

	/** Throws a `RangeError` unless the boats are a legal layout for the options. */
	constructor(
		options: BattleboatsOptions,
		readonly boats: readonly Placement[],
	) {
		this.game = new BattleBoatsGame(boardOf(options, boats));
	}

	/** Takes a shot, which may be a repeat or off the board. */
	readonly answer = ({x, y}: Point): Answer => {
		const result = this.game.fire(x, y);
		return result === 'sunk' ? {result, boat: this.game.view().sunk.at(-1)} : {result};
	};
}

/** The last salvo or run of shots, oldest first. */
export function lastShotsOf({latest, lastShotCount}: BoardView): readonly Shot[] {
	return latest.slice(latest.length - lastShotCount);
}
