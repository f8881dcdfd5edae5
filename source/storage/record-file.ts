import * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {AIDS, RECORD_VERSION} from '../engine/record.js';
import {parseSeed} from '../engine/seed.js';
import {LEVELS} from '../games/battleboats/versus.js';
import {type GameRecord, type Position, positionOf} from '../games/catalog.js';
import {Intent} from '../games/paintball/rules.js';
import {MAX_FILE_BYTES} from './files.js';
import {parsedText, readJson} from './json.js';

const INTEGER = v.pipe(v.number(), v.safeInteger());
const POINT = {x: INTEGER, y: INTEGER};
const BOATS = v.array(v.object({...POINT, length: INTEGER, vertical: v.boolean()}));

/** Times are compared as text, so every one is brought to the same form. */
const TIME = v.pipe(
	v.string(),
	v.isoTimestamp(),
	v.check(text => !Number.isNaN(Date.parse(text))),
	v.transform(text => new Date(text).toISOString()),
);

const SHARED = {
	version: v.literal(RECORD_VERSION),
	seed: parsedText(parseSeed),
	aids: v.optional(v.array(v.picklist(AIDS)), []),
	startedAt: v.optional(TIME),
	playedAt: v.optional(TIME),
};

/** The shape alone. The rules check the rest, by playing the record. */
const RECORD: v.GenericSchema<unknown, GameRecord> = v.variant('game', [
	v.object({
		...SHARED,
		game: v.literal('paintball'),
		options: v.strictObject({scout: v.optional(v.boolean())}),
		layout: v.object({opponent: v.object(POINT), partner: v.object(POINT)}),
		moves: v.array(v.object({...POINT, intent: v.enum(Intent)})),
	}),
	v.object({
		...SHARED,
		game: v.literal('battleboats'),
		options: v.strictObject({fleet: v.array(INTEGER)}),
		layout: v.object({boats: BOATS}),
		moves: v.array(v.object(POINT)),
	}),
	v.object({
		...SHARED,
		game: v.literal('versus'),
		options: v.strictObject({fleet: v.array(INTEGER), level: v.picklist(LEVELS), own: BOATS}),
		layout: v.object({boats: BOATS}),
		moves: v.array(v.object({...POINT, reply: v.object(POINT)})),
	}),
]);

/** The game in a record file, or why the file is refused. */
export function readRecord(path: string): Position | Problem {
	const record = readJson(path, RECORD_VERSION, RECORD);
	if (record instanceof Problem) return record;
	try {
		return positionOf(record);
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return new Problem(`it breaks the rules (${error.message.replace(/\.( .*)?$/, '')})`);
	}
}

/** A record as a file's text, a field a line; or a problem, if `readRecord` would refuse it for its size. */
export function encodeRecord(record: GameRecord): string | Problem {
	const {version, game, options, seed, layout, aids, startedAt, playedAt, moves} = record;
	const lines = Object.entries({version, game, options, seed, layout, aids, startedAt, playedAt, moves})
		.filter(([, value]) => value !== undefined)
		.map(([name, value]) => `\t"${name}": ${JSON.stringify(value)}`);
	const text = `{\n${lines.join(',\n')}\n}\n`;
	return Buffer.byteLength(text) > MAX_FILE_BYTES ? new Problem('the record would be over 1 MiB') : text;
}
