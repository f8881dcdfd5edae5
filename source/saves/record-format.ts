import * as v from 'valibot';
import type {GameDefinition} from '../engine/definition.js';
import {type Position, positionOf} from '../engine/position.js';
import {Problem} from '../engine/problem.js';
import {AIDS, type GameRecord} from '../engine/record.js';
import {parseSeed} from '../engine/seed.js';
import {MAX_FILE_BYTES, type Reader} from '../system/files.js';
import {parsedText, readJson} from './json.js';

const VERSION = 3;

/** Times are compared as strings, so each is normalised. */
const TIME = v.pipe(
	v.string(),
	v.isoTimestamp(),
	v.check(text => !Number.isNaN(Date.parse(text))),
	v.transform(text => new Date(text).toISOString()),
);

const findObjectFields = (data: unknown): string[] =>
	Object.entries(Object(data)).flatMap(([key, value]) => (typeof value === 'object' ? key : []));

/** A further field that holds an object belongs to the feature that carries the game, and is kept whole for it. */
const LINK = v.pipe(
	v.lazy(link =>
		v.strictObject({
			...v.entriesFromList(findObjectFields(link), v.looseObject({})),
			role: v.picklist(['host', 'guest']),
			id: v.string(),
			words: v.pipe(v.string(), v.regex(/^[a-z-]+$/)),
			address: v.optional(v.pipe(v.string(), v.regex(/^[\w.:%-]+$/))),
			port: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(65_535)),
			token: v.optional(v.string()),
		}),
	),
	v.transform(({role, id, words, address, port, token, ...via}) => ({
		role,
		id,
		words,
		address,
		port,
		token,
		...(Object.keys(via).length > 0 && {via}),
	})),
);

/** The fields that are the same for every game, and the names of those that the game's own schema checks. */
const HEADER = v.pipe(
	v.strictObject({
		...v.entriesFromList(['game', 'players', 'options', 'layout', 'moves'], v.optional(v.unknown())),
		version: v.picklist([1, 2, VERSION]),
		seed: parsedText(parseSeed),
		aids: v.optional(v.array(v.picklist(AIDS)), []),
		startedAt: v.optional(TIME),
		playedAt: v.optional(TIME),
		link: v.optional(LINK),
	}),
	v.transform(({seed, aids, startedAt, playedAt, link}) => ({seed, aids, startedAt, playedAt, link})),
);

/** A schema that always fails, and blames the `game` field. */
const UNKNOWN_GAME = v.pipe(
	v.object({game: v.never()}),
	v.transform(({game}) => game),
);

function recordSchema(games: readonly GameDefinition[]): v.GenericSchema<unknown, GameRecord> {
	return v.lazy(data => {
		const file: {game?: unknown; version?: unknown} = Object(data);
		const game = games.find(({name, stored}) => [name, stored.formerName ?? name].some(own => own === file.game));
		if (!game) return UNKNOWN_GAME;
		const body = (file.version !== VERSION && game.stored.older) || game.stored.current;
		return v.pipe(
			v.intersect([HEADER, body]),
			v.transform(fields => ({...fields, game})),
		);
	});
}

/** Reads a record of any version and replays it. Returns a `Problem` if it is malformed or breaks the rules. */
export function readRecord(games: readonly GameDefinition[], path: string, read?: Reader): Position | Problem {
	const record = readJson(path, VERSION, recordSchema(games), read);
	if (record instanceof Problem) return record;
	try {
		const position = positionOf(record);
		record.game.stored.verify?.(record);
		return position;
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		return new Problem(`it breaks the rules (${error.message.replace(/\.( .*)?$/, '')})`);
	}
}

/** Serialises a record, one field per line. Returns a `Problem` if it would be too large to read back. */
export function encodeRecord(record: GameRecord): string | Problem {
	const {game, players, options, seed, layout, aids, startedAt, playedAt, moves} = record;
	const link = record.link && {...record.link, via: undefined, ...record.link.via};
	const header = {version: VERSION, game: game.name, players};
	const lines = Object.entries({...header, options, seed, layout, aids, startedAt, playedAt, link, moves})
		.filter(([, value]) => value !== undefined)
		.map(([name, value]) => `\t"${name}": ${JSON.stringify(value)}`);
	const text = `{\n${lines.join(',\n')}\n}\n`;
	return Buffer.byteLength(text) > MAX_FILE_BYTES ? new Problem('the record would be over 1 MiB') : text;
}
