import * as v from 'valibot';
import {type Position, positionOf} from '../engine/position.js';
import {Problem} from '../engine/problem.js';
import {AIDS, type GameRecord, RECORD_VERSION} from '../engine/record.js';
import {parseSeed} from '../engine/seed.js';
import {DEFINITIONS} from '../games/list.js';
import {MAX_FILE_BYTES, type Reader} from './files.js';
import {parsedText, readJson} from './json.js';
import {isVersus1, migrateVersus, VERSUS_1, type Versus1} from './record-1.js';

/** Times are compared as text, so every one is brought to the same form. */
const TIME = v.pipe(
	v.string(),
	v.isoTimestamp(),
	v.check(text => !Number.isNaN(Date.parse(text))),
	v.transform(text => new Date(text).toISOString()),
);

const LINK = v.object({
	role: v.picklist(['host', 'guest']),
	id: v.string(),
	words: v.pipe(v.string(), v.regex(/^[a-z-]+$/)),
	address: v.optional(v.pipe(v.string(), v.regex(/^[\w.:%-]+$/))),
	port: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(65_535)),
	token: v.optional(v.string()),
});

/** The fields that every record has, in a file of one of these versions. */
function sharedFields(versions: readonly number[]) {
	return {
		version: v.pipe(
			v.picklist(versions),
			v.transform((): typeof RECORD_VERSION => RECORD_VERSION),
		),
		seed: parsedText(parseSeed),
		aids: v.optional(v.array(v.picklist(AIDS)), []),
		startedAt: v.optional(TIME),
		playedAt: v.optional(TIME),
		link: v.optional(LINK),
	};
}

/** The shape alone. The rules check the rest, by playing the record. */
const RECORD: v.GenericSchema<unknown, GameRecord | Versus1> = v.variant('game', [
	v.object({...sharedFields([1]), ...VERSUS_1.entries}),
	...DEFINITIONS.map(({name, stored: {options, layout, move}}) =>
		v.object({...sharedFields([1, RECORD_VERSION]), game: v.literal(name), options, layout, moves: v.array(move)}),
	),
]);

/** The game in a record file of any version so far, or why the file is refused. */
export function readRecord(path: string, read?: Reader): Position | Problem {
	const record = readJson(path, RECORD_VERSION, RECORD, read);
	if (record instanceof Problem) return record;
	try {
		return isVersus1(record) ? migrateVersus(record) : positionOf(record);
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return new Problem(`it breaks the rules (${error.message.replace(/\.( .*)?$/, '')})`);
	}
}

/** A record as a file's text, a field a line; or a problem, if `readRecord` would refuse it for its size. */
export function encodeRecord(record: GameRecord): string | Problem {
	const {version, game, options, seed, layout, aids, startedAt, playedAt, link, moves} = record;
	const lines = Object.entries({version, game, options, seed, layout, aids, startedAt, playedAt, link, moves})
		.filter(([, value]) => value !== undefined)
		.map(([name, value]) => `\t"${name}": ${JSON.stringify(value)}`);
	const text = `{\n${lines.join(',\n')}\n}\n`;
	return Buffer.byteLength(text) > MAX_FILE_BYTES ? new Problem('the record would be over 1 MiB') : text;
}
