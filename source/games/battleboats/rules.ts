import {formatPoint, type Point} from '../../engine/grid.js';
import type {Referee, Rules, Seat} from '../../engine/rules.js';
import type {Level} from './computer.js';
import {type BattleboatsLayout, type BattleboatsOptions, battleboats} from './library.js';
import type {Placement} from './placement.js';
import {type Sea, Target} from './sea.js';
import {gridFor} from './waters.js';

/** With `versus` the computer takes seat 1, and the dealt layout is its fleet. */
export type SeaOptions = BattleboatsOptions & {readonly versus?: Level};

/** A shot, or the placing of a seat's whole fleet. */
export type SeaMove = Point | {readonly boats: readonly Placement[]};

/** What one seat may know. */
export type SeaView = {
	readonly versus?: Level;
	/** Whether the seat has its own fleet still to place. */
	readonly isPlacing: boolean;
	/** The waters that the seat shoots at. */
	readonly enemy: Sea;
	/** The seat's own waters, once it has a fleet there. */
	readonly home?: Sea;
	readonly outcome?: 'won' | 'lost';
};

const other = (seat: Seat): Seat => 1 - seat;

function start({fleet, versus}: SeaOptions, layout: BattleboatsLayout): Referee<SeaMove, SeaView> {
	const dealt = new Target(fleet, layout.boats);
	/** Each seat's fleet. In a game for one, seat 0 has none and seat 1 never moves. */
	const fleets: (Target | undefined)[] = [undefined, dealt];
	const isPlacing = (seat: Seat): boolean => versus !== undefined && !fleets[seat];
	let next: Seat = 0;
	let winner: Seat | undefined;

	function shoot(seat: Seat, cell: Point): void {
		const target = fleets[other(seat)];
		if (!target || isPlacing(seat)) throw new RangeError('A shot comes before the fleets are placed.');
		if (seat === 1 && (!gridFor({}).has(cell) || target.isShot(cell))) {
			throw new RangeError(`The computer cannot shoot at ${formatPoint(cell)}.`);
		}
		target.fire(cell);
		if (target.isAllSunk) winner = seat;
		if (versus) next = other(seat);
	}

	function place(seat: Seat, boats: readonly Placement[]): void {
		if (!isPlacing(seat)) throw new RangeError('There is no fleet to place.');
		fleets[seat] = new Target(fleet, boats);
	}

	return {
		toMove: () => (winner === undefined ? [next] : []),
		play: (seat, move) => ('boats' in move ? place(seat, move.boats) : shoot(seat, move)),
		view: (seat, isRevealed) => ({
			versus,
			isPlacing: isPlacing(seat),
			enemy: fleets[other(seat)]?.sea(isRevealed) ?? {fleet, shots: [], sunk: [], sunkOn: [], turns: 0, latest: []},
			home: fleets[seat]?.sea(true),
			outcome: winner === undefined ? undefined : winner === seat ? 'won' : 'lost',
		}),
		turns: () => dealt.turns,
	};
}

/** Battleboats for one seat, or for two that shoot in turn. The first to sink a whole fleet wins. */
export const RULES: Rules<SeaOptions, BattleboatsLayout, SeaMove, SeaView> = {deal: battleboats.deal, start};
