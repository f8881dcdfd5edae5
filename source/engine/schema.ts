// Pieces that games use to describe their part of a record file.
import * as v from 'valibot';
import {KEYBOARD} from './player.js';

export const INTEGER = v.pipe(v.number(), v.safeInteger());

export const POINT = {x: INTEGER, y: INTEGER};

/** The `players` of a game for one. Records before version 3 leave the field out. */
export const SOLO = v.optional(v.strictTuple([v.literal(KEYBOARD)]), [KEYBOARD]);

/** A string of this many lower-case hexadecimal digits. */
export function hex(digits: number): v.GenericSchema<string> {
	return v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${digits}}$`)));
}

/** A large schema, built on its first use so that a command which reads no record starts sooner. */
export function lazySchema<Output>(build: () => v.GenericSchema<unknown, Output>): v.GenericSchema<unknown, Output> {
	let schema: v.GenericSchema<unknown, Output> | undefined;
	return v.lazy(() => (schema ??= build()));
}
