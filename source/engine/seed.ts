import {Problem} from './problem.js';
import {pick, type Random} from './random.js';
import {isLongerThan, isPrintable} from './text.js';

const MAX_SEED_LENGTH = 64;

/** 64 words that are easy to say and hard to confuse. */
export const WORDS: readonly string[] =
	`acorn alder amber aspen basil beach birch brook cedar chalk cliff cloud coral cove crane creek
	daisy delta dune ember fern finch fjord flint frost glade grove gull hazel heron holly inlet
	iris kelp lark lemon lilac lotus maple marsh mint moss oasis olive otter pearl pine plum
	quail raven reef ridge river robin sage shell slate storm swan thyme tide tulip wave wren`.split(/\s+/);

/** A seed that is easy to read out, such as `maple-4217`. */
export function drawSeed(random: Random): string {
	return `${pick(WORDS, random)}-${1000 + Math.floor(random() * 9000)}`;
}

/** A seed as given, without the spaces around it. */
export function parseSeed(text: string): string | Problem {
	const seed = text.trim();
	if (seed === '') return new Problem('A seed needs at least one character.');
	if (!isPrintable(seed)) return new Problem('A seed cannot hold control characters.');
	if (isLongerThan(seed, MAX_SEED_LENGTH)) return new Problem(`A seed has at most ${MAX_SEED_LENGTH} characters.`);
	return seed;
}
