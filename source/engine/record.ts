import type {Deal, GameDefinition} from './definition.js';
import type {Choices} from './options.js';
import {KEYBOARD} from './player.js';
import {orThrow} from './problem.js';
import type {LinkState} from './remote.js';
import type {SeatedMove} from './rules.js';

/** The kinds of help that keep a game from being ranked: debug mode, hints, and a layout given by flags. */
export const AIDS = ['debug', 'hints', 'fixed'] as const;

export type Aid = (typeof AIDS)[number];

/** Everything needed to play a game again. It stores the layout, so it does not depend on the random generator. */
export type GameRecord = {
	readonly game: GameDefinition;
	/** Who has each seat: `KEYBOARD`, `REMOTE`, or the name of one of the game's levels. */
	readonly players: readonly string[];
	readonly options: object;
	readonly seed: string;
	readonly layout: object;
	readonly aids: readonly Aid[];
	/** When the game began and when it last changed, in ISO form. Storage sets them. */
	readonly startedAt?: string;
	readonly playedAt?: string;
	/** Only in the player's own saves of a game over a link. */
	readonly link?: LinkState;
	/** The computer's moves are stored too, so that a record still replays if the computer's strategy changes. */
	readonly moves: readonly SeatedMove[];
};

/** The record of a game that has been dealt and has no moves yet. */
export function recordOf(game: GameDefinition, deal: Deal<object, object>, seed: string): GameRecord {
	const {players = [KEYBOARD], options, layout, isLayoutGiven} = deal;
	return {game, players, options, seed, layout, aids: isLayoutGiven ? ['fixed'] : [], moves: []};
}

/** Deals a new game. Throws a `RangeError` unless the choices have passed the game's `rules.deal`. */
export function newRecord(game: GameDefinition, choices: Choices, seed: string): GameRecord {
	return recordOf(game, orThrow(game.rules.deal(choices, seed)), seed);
}

/** The record as it stood after this many moves. */
export function rewind(record: GameRecord, count: number): GameRecord {
	return {...record, moves: record.moves.slice(0, count)};
}

/** Whether the text is a day of the calendar, as `YYYY-MM-DD`. `Date` alone would take 31 February for 3 March. */
function isDate(text: string): boolean {
	// biome-ignore lint/style/noRestrictedGlobals: It parses a date, and reads no clock.
	return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(-2));
}

/** The UTC date, if the record is a game of that day's daily board. A daily board's seed is its date. */
export function dayOf({game, players, options, seed, layout, aids}: GameRecord): string | undefined {
	if (!game.daily || !isDate(seed) || aids.includes('fixed')) return undefined;
	const daily = newRecord(game, game.daily.choices, seed);
	if (game.scoring.layoutKey(daily.layout) !== game.scoring.layoutKey(layout)) return undefined;
	return JSON.stringify([daily.players, daily.options]) === JSON.stringify([players, options]) ? seed : undefined;
}
