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

/** An HMAC over both nonces, which proves knowledge of the secret on this connection only. */
export function prove(
	secret: string,
	role: 'host' | 'guest' | 'seat',
	nonces: readonly [host: string, guest: string],
): string {
	return createHmac('sha256', secret)
		.update([role, ...nonces].join(' '))
		.digest('hex');
}

/** Compares two proofs in constant time. */
export function sameProof(a: string, b: string): boolean {
	return timingSafeEqual(Buffer.from(a), Buffer.from(b));
}
