import {uniformFloat64} from 'pure-rand/distribution/uniformFloat64';
import {xoroshiro128plusFromState} from 'pure-rand/generator/xoroshiro128plus';

/** A source of numbers from 0 up to, but not including, 1. `Math.random` is one. */
export type Random = () => number;

/** For library callers who give no source of their own, and for a friend's fleet. All else uses a seed. */
export const unseeded: Random = Math.random;

function hash(text: string, salt: number): number {
	let value = Math.imul(salt, 0x9e3779b9);
	for (const character of `${text}\0`) {
		value = Math.imul(value ^ (character.codePointAt(0) ?? 0), 0x85ebca6b);
		value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
		value ^= value >>> 16;
	}
	return value;
}

/** The same numbers for the same seed, in every release: people share layouts by their seeds. */
export function createRandom(seed: string): Random {
	const generator = xoroshiro128plusFromState([1, 2, 3, 4].map(salt => hash(seed.normalize(), salt)));
	return () => uniformFloat64(generator);
}

/** One of the items, each as likely as the next. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
	const item = items[Math.floor(random() * items.length)];
	if (item === undefined) throw new RangeError('Nothing to pick from, or the random source left the range 0 to 1.');
	return item;
}
