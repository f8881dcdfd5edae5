// The handout fixes no wording, so a program's replies are only ever compared with its own other replies.
import type {Reply} from '../program.js';
import {keepMessages, toDigits} from './messages.js';

/** The words, in order. Numbers and single letters are left out, since they often echo the input. */
function wordsOf(text: string): string[] {
	return (
		toDigits(text)
			.toLowerCase()
			.match(/\p{L}{2,}/gu) ?? []
	);
}

/** A program gives the same few replies thousands of times, so the words of the latest are kept. */
const wordSets = new Map<string, ReadonlySet<string>>();

function toWordSet(text: string): ReadonlySet<string> {
	if (wordSets.size > 200) wordSets.clear();
	const words = wordSets.get(text) ?? new Set(wordsOf(text));
	wordSets.set(text, words);
	return words;
}

/** The share of their words that two texts have in common, from 0 to 1. */
export function similarity(a: string, b: string): number {
	const [first, second] = [toWordSet(a), toWordSet(b)];
	let shared = 0;
	for (const word of first) if (second.has(word)) shared++;
	const all = first.size + second.size - shared;
	return all === 0 ? 1 : shared / all;
}

/** From 0 to 2. What the program does next counts as much as everything that it says. */
export function likeness(a: Reply, b: Reply): number {
	return Number(a.state === b.state) + similarity(a.text, b.text);
}

/** The same text for replies with the same words, after which the program does the same. */
export function signatureOf({state, text}: Reply): string {
	return [state, ...[...toWordSet(text)].sort()].join(' ');
}

/** The text's sentences, each as its words alone. */
export function splitSentences(text: string): string[] {
	return text
		.split(/[\n.!?:]/)
		.map(sentence => wordsOf(sentence).join(' '))
		.filter(Boolean);
}

const isNegative = (sentence: string): boolean => /\b(no|not|never|(have|has|did|is|was)nt?)\b/.test(sentence);

/** What the reply tells the player that none of the other replies does. "Partner found" is not in "No partner found". */
export function findMessages({text}: Reply, others: readonly Reply[]): string[] {
	const known = others.flatMap(other => splitSentences(other.text));
	return splitSentences(keepMessages(text)).filter(
		sentence =>
			!known.some(other => ` ${other} `.includes(` ${sentence} `) && isNegative(other) === isNegative(sentence)),
	);
}
