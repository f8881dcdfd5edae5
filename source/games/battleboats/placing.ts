import {Problem} from '../../engine/problem.js';
import {createRandom, unseeded} from '../../engine/random.js';
import {isFriend} from './players.js';
import {clash, type Placement, placementsOf} from './rules/placement.js';
import {checkRoom, randomLayout} from './rules/random-layout.js';
import type {SeatView} from './rules/types.js';
import type {BattleboatsView} from './rules/view.js';

const WAY_BACK = 'Take a boat back.';

/** The seed for `placeRest`. Friends get a fresh one, or each could compute the other's random fleet. */
export function placingSeed({opponent}: SeatView, seed: string): string {
	return isFriend(opponent) ? String(unseeded()) : seed;
}

/**
 * Places the rest of the board's fleet at random, or returns a `Problem` if the `placed` boats leave no room.
 * It uses its own random sequence, so the result reveals nothing about the hidden layout.
 */
export function placeRest(
	board: BattleboatsView,
	placed: readonly Placement[],
	seed: string,
	roll = 0,
): Placement[] | Problem {
	const rest = checkRoom(board.fleet.slice(placed.length), board, placed);
	if (rest instanceof Problem) return new Problem(`${rest.message} ${WAY_BACK}`);
	return randomLayout(rest, createRandom(`${seed}\nown\n${roll}`), board, placed);
}

/** Returns a `Problem` if the `placed` boats leave no legal position for one of the remaining boats. */
export function findDeadEnd(board: BattleboatsView, placed: readonly Placement[]): Problem | undefined {
	const isBlocked = (boat: Placement): boolean => placed.some(other => clash(boat, other, board));
	const stuck = board.fleet.slice(placed.length).find(length => placementsOf(length, board).every(isBlocked));
	return stuck === undefined ? undefined : new Problem(`No room is left for a boat of length ${stuck}. ${WAY_BACK}`);
}
