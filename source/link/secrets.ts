import {createHmac, randomBytes, randomInt, timingSafeEqual} from 'node:crypto';
import {WORDS} from '../engine/seed.js';
import {WORD_COUNT} from './code.js';

/** The secret part of a new code. */
export function drawWords(): string {
	return Array.from({length: WORD_COUNT}, () => WORDS[randomInt(WORDS.length)]).join('-');
}

/** 128 random bits, in hexadecimal. */
export function drawSecret(): string {
	return randomBytes(16).toString('hex');
}

/** Shows that a side knows a secret, for this connection only, without giving it away. */
export function prove(
	secret: string,
	role: 'host' | 'guest' | 'seat',
	nonces: readonly [host: string, guest: string],
): string {
	return createHmac('sha256', secret)
		.update([role, ...nonces].join(' '))
		.digest('hex');
}

/** Whether two proofs are the same, taking as long either way. */
export function sameProof(a: string, b: string): boolean {
	return timingSafeEqual(Buffer.from(a), Buffer.from(b));
}
