// The handout fixes no wording, so a program's replies are only ever compared with its own other replies.
import type {Reply} from '../program.js';

/** The words, in order. Numbers and single letters are left out, since they often echo the input. */
function wordsOf(text: string): string[] {
	return text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}

/** The share of their words that two texts have in common, from 0 to 1. */
export function similarity(a: string, b: string): number {
	const [first, second] = [new Set(wordsOf(a)), new Set(wordsOf(b))];
	const all = new Set([...first, ...second]).size;
	return all === 0 ? 1 : (first.size + second.size - all) / all;
}

/** From 0 to 2. What the program does next counts as much as everything that it says. */
export function likeness(a: Reply, b: Reply): number {
	return Number(a.state === b.state) + similarity(a.text, b.text);
}

/** The same text for replies with the same words, after which the program does the same. */
export function signatureOf({state, text}: Reply): string {
	return [state, ...[...new Set(wordsOf(text))].sort()].join(' ');
}

/** The reply's sentences that none of the other replies has. */
export function newSentences({text}: Reply, others: readonly Reply[]): string[] {
	const known = others.map(other => ` ${wordsOf(other.text).join(' ')} `);
	const sentences = text.split(/[\n.!?:]/).map(sentence => wordsOf(sentence).join(' '));
	return sentences.filter(sentence => sentence && !known.some(other => other.includes(` ${sentence} `)));
}

/** Whether the reply reports the tries that remain, and if it does, whether this count is among its numbers. */
export function reportsTries({text}: Reply, count: number): boolean | undefined {
	if (!/\d[^\d\n.]{0,20}(left|remain)|(left|remain)[^\d\n.]{0,20}\d/i.test(text)) return undefined;
	return text.match(/-?\d+/g)?.includes(String(count));
}

export const CLAIMS_WIN = /\byou('ve| have)? (won|win)\b(?!['’]t)/i;

export const CLAIMS_LOSS =
	/\byou('ve| have)? (lose|lost|loose)\b(?! (an?|one|1|your|that|no)\b)|out of (tries|attempts|guesses)|finished all|(shot|hit) your (own )?partner/i;
