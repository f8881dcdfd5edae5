import * as v from 'valibot';
import type {SeatedMove} from './record.js';

/** The shape of a game's parts in a record file. The rules check the rest, by playing the record. */
export type StoredForm<Options, Layout, Move> = {
	/** It must be strict: an unknown option is a rule that this release cannot apply. */
	readonly options: v.GenericSchema<unknown, Options>;
	readonly layout: v.GenericSchema<unknown, Layout>;
	readonly move: v.GenericSchema<unknown, SeatedMove<Move>>;
};

/** A whole number. */
export const INTEGER = v.pipe(v.number(), v.safeInteger());

/** The fields of a location. */
export const POINT = {x: INTEGER, y: INTEGER};

/** The field that every move has, in a game with more than one seat. */
export const SEAT = {seat: v.optional(INTEGER)};
