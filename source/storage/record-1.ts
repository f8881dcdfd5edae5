// Version 1 had no seats. A game against the computer was a third kind of record, whose moves held its replies.
import * as v from 'valibot';
import {type Position, positionOf} from '../engine/position.js';
import type {GameRecord} from '../engine/record.js';
import {INTEGER, POINT} from '../engine/schema.js';
import {LEVELS} from '../games/battleboats/solver/computer.js';
import {BOATS} from '../games/battleboats/stored.js';

/** The fields of a version 1 game against the computer, beside those that every record has. */
export const VERSUS_1 = v.object({
	game: v.literal('versus'),
	options: v.strictObject({fleet: v.array(INTEGER), level: v.picklist(LEVELS), own: BOATS}),
	layout: v.object({boats: BOATS}),
	moves: v.array(v.object({...POINT, reply: v.object(POINT)})),
});

/** A version 1 game against the computer. */
export type Versus1 = Omit<GameRecord, keyof typeof VERSUS_1.entries> & v.InferOutput<typeof VERSUS_1>;

/** Whether the record needs `migrateVersus`. Any other version 1 record differs only in its number. */
export function isVersus1(record: GameRecord | Versus1): record is Versus1 {
	return record.game === 'versus';
}

/** The same game as Battleboats with two seats. Throws a `RangeError` if it breaks the rules. */
export function migrateVersus(old: Versus1): Position {
	const {fleet, level, own} = old.options;
	const placing: object = {boats: own};
	const shots = old.moves.flatMap(({x, y, reply}) => [
		{x, y},
		{seat: 1, ...reply},
	]);
	const withShots = (kept: typeof shots): Position =>
		positionOf({...old, game: 'battleboats', options: {fleet, versus: level}, moves: [placing, ...kept]});
	// A winning shot was stored with a reply that was never fired.
	const beforeLastReply = withShots(shots.slice(0, -1));
	return beforeLastReply.isOver ? beforeLastReply : withShots(shots);
}
