// The calls that driver.cpp can make, and what Blindshot's own classes answer to each.
import type {Point} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import {BattleBoat} from '../../../games/battleboats/rules/battle-boat.js';
import {BattleBoatBoard} from '../../../games/battleboats/rules/battle-boat-board.js';
import {BattleBoatsGame} from '../../../games/battleboats/rules/battle-boats-game.js';
import {BOARD_SIZE} from '../../../games/battleboats/rules/board-options.js';
import {checkBoats, formatPlacement, type Placement} from '../../../games/battleboats/rules/placement.js';
import {ShotLog} from '../../../games/battleboats/rules/shot-log.js';
import type {SeatView} from '../../../games/battleboats/rules/types.js';

/** A line for the driver: the call's name, and its numbers. */
export type Call = readonly [name: string, ...numbers: number[]];

export const cellOf = ([, x = 0, y = 0]: Call): Point => ({x, y});

export const boatOf = ([, x = 0, y = 0, length = 1, vertical]: Call): Placement => ({
	x,
	y,
	length,
	vertical: vertical === 1,
});

/** The check that each call belongs to, where that is not the name of its method. */
const CHECKS: Readonly<Record<string, string>> = {
	boat: 'intersects',
	other: 'intersects',
	board: 'placement',
	game: 'shot',
	getTurnCount: 'turns',
};

/** The id of the check for a call's name, or for a C++ method's. */
export function checkOf(name: string): string {
	const method = name.replace(/.*\./, '');
	return CHECKS[method] ?? method;
}

/** The call as C++. */
export function formatCall([name, ...numbers]: Call): string {
	const [x, y, length, vertical] = numbers;
	if (name === 'board') return `BattleBoatBoard board({${numbers.join(', ')}}, ${numbers.length})`;
	if (name === 'game') return 'BattleBoatsGame game(board)';
	if (name.includes('.')) return `${name}(${name === 'boat.intersects' ? 'other' : numbers.join(', ')})`;
	return `BattleBoat ${name}(${length}), at ${x} ${y}, ${vertical ? 'vertical' : 'horizontal'}`;
}

/** The boats in the driver's answer to `board` or `getBoat`. */
export function parseBoats(answer: string): Placement[] {
	return [...answer.matchAll(/(\d+) (\d+) (\d+) ([hv])/g)].map(([, x, y, length, direction]) => ({
		x: Number(x),
		y: Number(y),
		length: Number(length),
		vertical: direction === 'v',
	}));
}

/** Follows a run call by call. It takes the layout from the student's board, and everything else from the rules. */
export class Model {
	private boats: Placement[] = [];
	private boat = new BattleBoat(1);
	private other = this.boat;
	private board = new BattleBoatBoard([1]);
	private game = new BattleBoatsGame(this.board);
	private log = new ShotLog({fleet: [1]});

	/** The right answer to a call, given the student's. For a wrong layout it is what is wrong. */
	answer(call: Call, given: string): string {
		const [name, ...numbers] = call;
		const {x, y} = cellOf(call);
		const {boat, board, game} = this;
		const boatAt = (): string => {
			const found = board.getBoat(x, y);
			return found ? formatPlacement(found.getPlacement()) : 'nullptr';
		};
		const place = (key: 'boat' | 'other'): void => {
			this[key] = BattleBoat.at(boatOf(call));
			this.boats.push(this[key].getPlacement());
		};
		const actions: Record<string, () => unknown> = {
			boat: () => place('boat'),
			other: () => place('other'),
			intersects: () => boat.intersects(this.other),
			hit: () => {
				boat.hit(x, y);
				this.mark({x, y}, boat.covers(x, y));
			},
			isHit: () => (name.startsWith('boat.') ? boat : game).isHit(x, y),
			drawsHit: () => boat.isHit(x, y),
			isSunk: () => boat.isSunk(),
			board: () => this.takeLayout(numbers, parseBoats(given)) ?? given,
			getBoat: boatAt,
			shot: () => this.mark({x, y}, game.shot(x, y)),
			isRevealed: () => game.isRevealed(x, y),
			getBoatsSunk: () => game.getBoatsSunk(),
			getTurnCount: () => game.getTurnCount(),
		};
		return String(actions[name.replace(/.*\./, '')]?.() ?? '');
	}

	/** The board so far, with its boats shown. One that runs off the board is cut short. */
	view(): SeatView {
		const boats = this.boats.flatMap(boat => {
			const room = BOARD_SIZE - (boat.vertical ? boat.y : boat.x);
			return Math.max(boat.x, boat.y) < BOARD_SIZE ? {...boat, length: Math.min(boat.length, room)} : [];
		});
		return {rules: {}, seat: 0, isPlacing: false, enemy: this.log.view(boats)};
	}

	private mark(cell: Point, isHit: boolean): boolean {
		this.log.add([cell], [{result: isHit ? 'hit' : 'miss'}]);
		return isHit;
	}

	/** Starts on the student's layout. Returns what is wrong with it, if anything is. */
	private takeLayout(fleet: readonly number[], boats: Placement[]): string | undefined {
		this.boats = boats;
		const lengths = boats.map(boat => boat.length);
		if ([...lengths].sort().join() !== [...fleet].sort().join())
			return `The board's boats have the lengths {${lengths.join(', ')}}.`;
		const problem = checkBoats(boats);
		if (problem instanceof Problem) return problem.message;
		this.board = BattleBoatBoard.fromBoats(boats.map(BattleBoat.at));
		this.game = new BattleBoatsGame(this.board);
		return undefined;
	}
}
