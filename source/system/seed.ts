import {drawSeed, parseSeed} from '../engine/seed.js';
import {accept, usageError} from './failure.js';
import type {Flags} from './flags.js';

export function seedFrom({seed, daily}: Flags): string | undefined {
	if (daily && seed !== undefined) throw usageError('--seed and --daily both give the seed. Keep one.');
	if (daily) return dailySeed();
	return seed === undefined ? undefined : accept('seed', parseSeed(seed));
}

/** Today's date in UTC, so that everyone in a lab has the same one. */
export function dailySeed(): string {
	return new Date().toISOString().slice(0, 10);
}

export function freshSeed(): string {
	return drawSeed(Math.random);
}
