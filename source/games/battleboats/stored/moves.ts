// The shape of each move. Records tag a move with its kind. Protocol 1 and older records leave the tag out.
import * as v from 'valibot';
import {STOP_REASONS} from '../../../engine/remote.js';
import type {SeatedMove} from '../../../engine/rules.js';
import {hex, INTEGER, lazySchema, POINT} from '../../../engine/schema.js';
import {isLongerThan, isPrintable, MAX_NAME_LENGTH} from '../../../engine/text.js';
import {MAX_BOAT_COUNT} from '../rules/fleet.js';
import type {Move} from '../rules/types.js';

type MoveSchema = v.GenericSchema<unknown, SeatedMove<Move>>;

/** `strictObject` for records, which refuse an unknown field, or `object` for protocol 1, which ignores it. */
type ObjectOf = (entries: v.ObjectEntries) => v.GenericSchema<unknown, Record<string, unknown>>;

const BOAT = {...POINT, length: INTEGER, vertical: v.boolean()};

export const BOATS = v.array(v.strictObject(BOAT));

const NAME = v.pipe(
	v.string(),
	v.check(name => name.trim() !== '' && isPrintable(name) && !isLongerThan(name, MAX_NAME_LENGTH)),
);

const SEAT = {seat: v.optional(INTEGER)};

function fieldsOf(object: ObjectOf): Record<Move['kind'], v.ObjectEntries> {
	const boats = v.array(object(BOAT));
	const answer = object({result: v.picklist(['miss', 'hit', 'sunk']), boat: v.optional(object(BOAT))});
	return {
		shot: POINT,
		salvo: {shots: v.pipe(v.array(object(POINT)), v.maxLength(MAX_BOAT_COUNT))},
		place: {boats},
		name: {name: NAME},
		resign: {},
		stop: {reason: v.picklist(STOP_REASONS)},
		commit: {commit: hex(64)},
		answers: {answers: v.pipe(v.array(answer), v.maxLength(MAX_BOAT_COUNT))},
		reveal: {reveal: boats, salt: hex(32)},
		done: {},
	};
}

/** A move in a record. */
export const TAGGED_MOVE = lazySchema(() =>
	v.variant(
		'kind',
		Object.entries(fieldsOf(v.strictObject)).map(([kind, fields]) =>
			v.strictObject({...SEAT, kind: v.literal(kind), ...fields}),
		),
	),
) as MoveSchema;

/** An untagged move is recognised by its first field. These three kinds use a field named after the kind. */
const MARKERS: Record<string, v.ObjectEntries> = {
	resign: {resign: v.literal(true)},
	stop: {stop: v.picklist(STOP_REASONS)},
	done: {done: v.literal(true)},
};

function buildUntaggedMove(object: ObjectOf): MoveSchema {
	const kinds = Object.entries({...fieldsOf(object), ...MARKERS}).map(([kind, fields]) => ({
		field: Object.keys(fields)[0] ?? '',
		schema: v.pipe(
			object({...SEAT, ...fields}),
			v.transform(({seat, resign: _resign, done: _done, stop, ...rest}) => ({
				...(seat !== undefined && {seat}),
				kind,
				...(stop ? {reason: stop} : rest),
			})),
		),
	}));
	return v.lazy(
		move => (kinds.find(({field}) => field in Object(move)) ?? kinds[0])?.schema ?? v.never(),
	) as MoveSchema;
}

/** Parses a move from protocol 1 or an older record, and adds its `kind`. An unknown move fails as a bad shot. */
export const untaggedMove = (object: ObjectOf): MoveSchema => lazySchema(() => buildUntaggedMove(object));

/** A move as protocol 1 sends it. */
export function untag({kind, ...fields}: Move): object {
	return kind in MARKERS ? {[kind]: true} : fields;
}
