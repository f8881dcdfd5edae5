import {orThrow, Problem} from '../../../engine/problem.js';
import {createRandom, pick, type Random} from '../../../engine/random.js';
import {type BoardOptions, gridFor} from './board-options.js';
import {clash, type Placement, placementsOf} from './placement.js';

/** A fleet is too crowded if placing all its boats independently gives a legal layout less often than this. */
const LEAST_FIT = 1e-5;

/** How many samples of `chanceOfFit` are averaged. */
const ROOM_TRIALS = 100;

/** One Monte Carlo sample of the probability that independently placed boats form a legal layout. */
function chanceOfFit(
	fleet: readonly number[],
	options: BoardOptions,
	placed: readonly Placement[],
	random: Random,
): number {
	const boats = [...placed];
	let chance = 1;
	for (const length of [...fleet].sort((a, b) => b - a)) {
		const all = placementsOf(length, options);
		const free = all.filter(boat => !boats.some(other => clash(boat, other, options)));
		if (free.length === 0) return 0;
		chance *= free.length / all.length;
		boats.push(pick(free, random));
	}
	return chance;
}

function hasRoom(fleet: readonly number[], options: BoardOptions, placed: readonly Placement[]): boolean {
	// Every legal fleet fits an empty board if boats may touch, and sampling would slow each start and deal.
	if (!options.apart && placed.length === 0) return true;
	const random = createRandom('room');
	let fit = 0;
	for (let trial = 0; trial < ROOM_TRIALS && fit < LEAST_FIT; trial++) {
		fit += chanceOfFit(fleet, options, placed, random) / ROOM_TRIALS;
	}
	return fit >= LEAST_FIT;
}

/** Returns the fleet, or a `Problem` if it is too crowded for `randomLayout`. The result is the same for any seed. */
export function checkRoom(
	fleet: readonly number[],
	options: BoardOptions,
	placed: readonly Placement[] = [],
): readonly number[] | Problem {
	if (hasRoom(fleet, options, placed)) return fleet;
	const {size} = gridFor(options);
	const rule = options.apart ? ' when boats may not touch' : '';
	return new Problem(
		placed.length > 0
			? `The boats placed so far leave too little room for the rest (${fleet.join(' ')})${rule}.`
			: `The fleet ${fleet.join(' ')} is too crowded for a board of size ${size}${rule}. Use fewer boats or a larger board.`,
	);
}

function hasClash(boats: readonly Placement[], options: BoardOptions): boolean {
	return boats.some((boat, index) => boats.some((other, before) => before < index && clash(boat, other, options)));
}

/** Places the fleet around any `placed` boats, uniformly over legal layouts. Throws if `checkRoom` fails. */
export function randomLayout(
	fleet: readonly number[],
	random: Random,
	options: BoardOptions = {},
	placed: readonly Placement[] = [],
): Placement[] {
	const choices = orThrow(checkRoom(fleet, options, placed)).map(length => placementsOf(length, options));
	// Retrying only the boat that collides would favour some layouts, so the whole fleet is drawn again.
	for (let attempt = 0; attempt < 30 / LEAST_FIT; attempt++) {
		const boats = placed.slice();
		for (const placements of choices) boats.push(pick(placements, random));
		if (!hasClash(boats, options)) return boats.map(boat => ({...boat}));
	}
	throw new RangeError('The boats keep colliding. Check that the random source gives varied numbers.');
}
