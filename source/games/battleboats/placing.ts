import {Problem} from '../../engine/problem.js';
import {createRandom, unseeded} from '../../engine/random.js';
import {isFriend} from './players.js';
import {clash, type Placement, placementsOf} from './rules/placement.js';
import {checkRoom, randomLayout} from './rules/random-layout.js';
import type {SeatView} from './rules/types.js';
import type {BattleboatsView} from './rules/view.js';

const WAY_BACK = 'Take a boat back.';

/** The seed for `placeRest`. A friend who knew the game's own could work out a fleet that was placed at random. */
export function placingSeed({opponent}: SeatView, seed: string): string {
	return isFriend(opponent) ? String(unseeded()) : seed;
}

/**
 * A fleet like this sea's, with the boats not yet `placed` put at random, unless those leave too little room.
 * It has no bearing on the hidden layout.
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

/** What is wrong, if the boats `placed` leave no berth at all for one of the rest. */
export function findDeadEnd(board: BattleboatsView, placed: readonly Placement[]): Problem | undefined {
	const isBlocked = (boat: Placement): boolean => placed.some(other => clash(boat, other, board));
	const stuck = board.fleet.slice(placed.length).find(length => placementsOf(length, board).every(isBlocked));
	return stuck === undefined ? undefined : new Problem(`No room is left for a boat of length ${stuck}. ${WAY_BACK}`);
}
