// The files in a class folder. docs/formats.md describes them, and later releases must go on reading this version.
import * as v from 'valibot';
import type {LinkState} from '../../engine/remote.js';
import {STOP_REASONS} from '../../engine/remote.js';
import {INTEGER} from '../../engine/schema.js';

export const VERSION = 1;

const version = v.literal(VERSION);

function isWithinDepth(value: unknown, depth: number): boolean {
	if (typeof value !== 'object' || value === null) return true;
	return depth > 0 && Object.values(value).every(inner => isWithinDepth(inner, depth - 1));
}

/** A value that only its game can check. Deep nesting is junk, and would overflow the stack of whatever walks it. */
const GAME_DATA = v.custom<unknown>(value => isWithinDepth(value, 16));

/** Marks the folder as a class's. */
export const MARKER_NAME = 'class.json';
export const MARKER = v.strictObject({version});

/** Any file that a later release wrote. */
export const NEWER = v.object({version: v.pipe(INTEGER, v.minValue(VERSION + 1))});

/** A member rewrites this while they have Blindshot open. */
export const PRESENCE_NAME = 'here.json';
export const PRESENCE = v.object({version, isHere: v.boolean()});

/** One side of a game. Members are named by their user ids. */
export const GAME = v.object({
	version,
	role: v.picklist(['host', 'guest']),
	game: v.string(),
	terms: GAME_DATA,
	hostStarts: v.boolean(),
	/** A host who is still waiting has no opponent, and may have invited one. */
	opponent: v.optional(INTEGER),
	invited: v.optional(INTEGER),
	/** This side's moves, as the link's protocol sends them. */
	moves: v.array(GAME_DATA),
	stop: v.optional(v.picklist(STOP_REASONS)),
	rematch: v.optional(v.boolean()),
	/** Whether the side's program has closed, and how many have played it, so that an older one gives way. */
	isAway: v.optional(v.boolean()),
	generation: INTEGER,
});

export type GameFile = v.InferOutput<typeof GAME>;

export const gameName = (id: string): string => `game-${id}.json`;

/** The id in a game file's name. Undefined for any other name. */
export const gameIdIn = (name: string): string | undefined => /^game-([0-9a-f]{16})\.json$/.exec(name)?.[1];

/** A member's first finished game of one day's daily. */
export const DAILY = v.object({version, aids: v.array(v.string()), moves: v.array(GAME_DATA)});

export const dailyName = (game: string, day: string): string => `daily-${game}-${day}.json`;

/** The schema of a member's file with this name. Undefined for a name that Blindshot never writes. */
export function findSchema(name: string): v.GenericSchema<unknown, object> | undefined {
	if (name === PRESENCE_NAME) return PRESENCE;
	if (gameIdIn(name)) return GAME;
	return /^daily-.+-\d{4}-\d\d-\d\d\.json$/.test(name) ? DAILY : undefined;
}

const PLACE = v.strictObject({folder: v.string(), opponent: v.number()});

/** Where a saved class game is played: the folder, and the other player's user id. Undefined for any other game. */
export function readPlace(link: LinkState | undefined): v.InferOutput<typeof PLACE> | undefined {
	const place = link?.via?.classroom;
	return v.is(PLACE, place) ? place : undefined;
}
