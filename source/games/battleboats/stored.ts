import * as v from 'valibot';
import {STOPS} from '../../engine/remote.js';
import {INTEGER, POINT, SEAT, type StoredForm} from '../../engine/schema.js';
import {isLongerThan, isPrintable, MAX_NAME_LENGTH} from '../../engine/text.js';
import {MAX_BOAT_COUNT} from './rules/fleet.js';
import type {Layout, Move, Options} from './rules/types.js';
import {LEVELS} from './solver/computer.js';

const BOAT = v.object({...POINT, length: INTEGER, vertical: v.boolean()});

/** A fleet's boats, as a record holds them. */
export const BOATS = v.array(BOAT);

/** The rules that both sides of a game over a link share. */
export const TERMS = v.strictObject({
	fleet: v.array(INTEGER),
	size: v.optional(INTEGER),
	apart: v.optional(v.boolean()),
	again: v.optional(v.boolean()),
	salvo: v.optional(v.boolean()),
});

const hex = (digits: number) => v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${digits}}$`)));

const NAME = v.pipe(
	v.string(),
	v.check(name => name.trim() !== '' && isPrintable(name) && !isLongerThan(name, MAX_NAME_LENGTH)),
);

const ANSWER = v.object({result: v.picklist(['miss', 'hit', 'sunk']), boat: v.optional(BOAT)});

/** Each kind of move but a shot, by the field that tells it from the rest. */
const MOVES = {
	shots: {shots: v.pipe(v.array(v.object(POINT)), v.maxLength(MAX_BOAT_COUNT))},
	boats: {boats: BOATS},
	name: {name: NAME},
	resign: {resign: v.literal(true)},
	stop: {stop: v.picklist(STOPS)},
	commit: {commit: hex(64)},
	answers: {answers: v.pipe(v.array(ANSWER), v.maxLength(MAX_BOAT_COUNT))},
	reveal: {reveal: BOATS, salt: hex(32)},
	done: {done: v.literal(true)},
};

const SHOT = v.object({...SEAT, ...POINT});

const SHAPES = Object.entries(MOVES).map(([field, entries]) => ({
	field,
	schema: v.object({...SEAT, ...entries}) as v.GenericSchema<unknown, Move>,
}));

/** The shape of a game of Battleboats in a record, and of each move over a link. */
export const STORED: StoredForm<Options, Layout, Move> = {
	options: v.strictObject({
		...TERMS.entries,
		versus: v.optional(v.picklist([...LEVELS, 'friend', 'remote'])),
		first: v.optional(v.literal(1)),
	}),
	layout: v.object({boats: BOATS, salt: v.optional(hex(32))}),
	move: v.lazy(
		move => (move instanceof Object && !('x' in move) && SHAPES.find(({field}) => field in move)?.schema) || SHOT,
	),
};
