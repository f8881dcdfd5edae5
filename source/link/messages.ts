// docs/formats.md describes the protocol. Later releases must go on speaking this version of it.
import * as v from 'valibot';
import {hex} from '../engine/schema.js';

export const PROTOCOL = 1;

const [SECRET, PROOF] = [hex(32), hex(64)];
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The field that each side's first message has in every protocol version. */
export const VERSIONED = v.object({blindshot: COUNT});

/** The host's first message. */
export const GREETING = v.object({blindshot: v.literal(PROTOCOL), nonce: SECRET});

/** The guest's first message: proof of the code, and of its seat's token. */
export const GUEST_HELLO = v.object({blindshot: v.literal(PROTOCOL), nonce: SECRET, proof: PROOF, seat: PROOF});

/** The host turns a guest away. A seat has `moved` when its guest has come back on another connection. */
export const REFUSAL = v.object({refused: v.picklist(['code', 'full', 'moved'])});

/** The game on offer. `have` counts the other side's moves that the sender holds. */
const OFFER = v.object({id: SECRET, game: v.string(), terms: v.unknown(), hostStarts: v.boolean(), have: COUNT});

/** The host's reply to a valid `GUEST_HELLO`. */
export const WELCOME = v.object({proof: PROOF, offer: OFFER});

/** The guest takes the seat, having saved the game. `instance` tells apart two programs that hold the same token. */
export const READY = v.object({token: SECRET, have: COUNT, instance: v.optional(SECRET)});

/** Any message after those. Moves are numbered from 0, on each side. */
export const PLAYING = v.union([
	v.object({n: COUNT, move: v.unknown()}),
	v.object({rematch: v.literal(true)}),
	REFUSAL,
]);

export type Refused = v.InferOutput<typeof REFUSAL>['refused'];

export type Offer = v.InferOutput<typeof OFFER>;
