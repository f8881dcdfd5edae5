// The shape of each move. Records tag a move with its kind. Protocol 1 and older records leave the tag out.
import * as v from 'valibot';
import {STOP_REASONS} from '../../../engine/remote.js';
import type {SeatedMove} from '../../../engine/rules.js';
import {hex, INTEGER, POINT} from '../../../engine/schema.js';
import {isLongerThan, isPrintable, MAX_NAME_LENGTH} from '../../../engine/text.js';
import {MAX_BOAT_COUNT} from '../rules/fleet.js';
import type {Move} from '../rules/types.js';

type MoveSchema = v.GenericSchema<unknown, SeatedMove<Move>>;

const BOAT = v.object({...POINT, length: INTEGER, vertical: v.boolean()});

export const BOATS = v.array(BOAT);

const NAME = v.pipe(
	v.string(),
	v.check(name => name.trim() !== '' && isPrintable(name) && !isLongerThan(name, MAX_NAME_LENGTH)),
);

const ANSWER = v.object({result: v.picklist(['miss', 'hit', 'sunk']), boat: v.optional(BOAT)});

const SEAT = {seat: v.optional(INTEGER)};

const FIELDS: Record<Move['kind'], v.ObjectEntries> = {
	shot: POINT,
	salvo: {shots: v.pipe(v.array(v.object(POINT)), v.maxLength(MAX_BOAT_COUNT))},
	place: {boats: BOATS},
	name: {name: NAME},
	resign: {},
	stop: {reason: v.picklist(STOP_REASONS)},
	commit: {commit: hex(64)},
	answers: {answers: v.pipe(v.array(ANSWER), v.maxLength(MAX_BOAT_COUNT))},
	reveal: {reveal: BOATS, salt: hex(32)},
	done: {},
};

/** A move in a record. */
export const TAGGED_MOVE = v.variant(
	'kind',
	Object.entries(FIELDS).map(([kind, fields]) => v.object({...SEAT, kind: v.literal(kind), ...fields})),
) as MoveSchema;

/** An untagged move is recognised by its first field. These three kinds use a field named after the kind. */
const MARKERS: Record<string, v.ObjectEntries> = {
	resign: {resign: v.literal(true)},
	stop: {stop: v.picklist(STOP_REASONS)},
	done: {done: v.literal(true)},
};

const UNTAGGED = Object.entries({...FIELDS, ...MARKERS}).map(([kind, fields]) => ({
	field: Object.keys(fields)[0] ?? '',
	schema: v.pipe(
		v.object({...SEAT, ...fields}),
		v.transform(({seat, resign: _resign, done: _done, stop, ...rest}: Record<string, unknown>) => ({
			...(seat !== undefined && {seat}),
			kind,
			...(stop ? {reason: stop} : rest),
		})),
	),
}));

/** Parses a move from protocol 1 or an older record, and adds its `kind`. An unknown move fails as a bad shot. */
export const UNTAGGED_MOVE = v.lazy(
	move => (UNTAGGED.find(({field}) => field in Object(move)) ?? UNTAGGED[0])?.schema ?? v.never(),
) as MoveSchema;

/** A move as protocol 1 sends it. */
export function untag({kind, ...fields}: Move): object {
	return kind in MARKERS ? {[kind]: true} : fields;
}
