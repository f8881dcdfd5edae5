// Battleboats' part of a record file, in each version of the format. docs/formats.md describes them.
import * as v from 'valibot';
import type {RecordBody, StoredForm} from '../../../engine/definition.js';
import {formatPoint, samePoint} from '../../../engine/grid.js';
import {botCommand, isPerson, KEYBOARD, parseCommand, REMOTE} from '../../../engine/player.js';
import {Problem} from '../../../engine/problem.js';
import {hex, INTEGER, POINT} from '../../../engine/schema.js';
import {OPPONENTS, playersAgainst} from '../players.js';
import {gridFor} from '../rules/board-options.js';
import {boardOf} from '../rules/library.js';
import {cellsOf} from '../rules/placement.js';
import {type Layout, type Move, type Options, shotAt} from '../rules/types.js';
import {LEVELS} from '../solver/computer.js';
import {BOATS, TAGGED_MOVE, untaggedMove} from './moves.js';

type Body = RecordBody<Options, Layout, Move>;

/** The options that both sides of a link share. A new house rule goes here. */
export const TERMS = v.strictObject({
	fleet: v.array(INTEGER),
	size: v.optional(INTEGER),
	apart: v.optional(v.boolean()),
	again: v.optional(v.boolean()),
	salvo: v.optional(v.boolean()),
});

const FIRST = v.optional(v.literal(1));

const LAYOUT = v.strictObject({boats: BOATS, salt: v.optional(hex(32))});

const BOT = v.pipe(
	v.string(),
	v.check(name => !(parseCommand(botCommand(name) ?? '') instanceof Problem)),
);

const VERSION_3 = v.object({
	players: v.array(v.union([v.picklist([KEYBOARD, REMOTE, ...LEVELS]), BOT])),
	options: v.strictObject({...TERMS.entries, seats: v.optional(v.literal(2)), first: FIRST}),
	layout: LAYOUT,
	moves: v.array(TAGGED_MOVE),
});

/** Version 2 named the opponent in the options, and the computer did not place its fleet as a move. */
const VERSION_2 = v.object({
	options: v.strictObject({...TERMS.entries, versus: v.optional(v.picklist([...OPPONENTS, REMOTE])), first: FIRST}),
	layout: LAYOUT,
	moves: v.array(untaggedMove(v.strictObject)),
});

function fromVersion2({options: {versus, first, ...terms}, layout, moves}: v.InferOutput<typeof VERSION_2>): Body {
	const players = playersAgainst(versus);
	const placing = players.every(isPerson) ? [] : [{seat: 1, kind: 'place', boats: layout.boats} as const];
	const options = {...terms, ...(versus && {seats: 2 as const}), ...(first && {first})};
	return {players, options, layout, moves: moves.flatMap((move, index) => (index === 0 ? [move, ...placing] : move))};
}

/** In version 1, a game against the computer was a game of its own, `versus`, whose moves each held a reply. */
const VERSUS_1 = v.object({
	version: v.literal(1),
	options: v.strictObject({fleet: v.array(INTEGER), level: v.picklist(LEVELS), own: BOATS}),
	layout: LAYOUT,
	moves: v.array(v.strictObject({...POINT, reply: v.strictObject(POINT)})),
});

function fromVersus1({options: {fleet, level, own}, layout, moves}: v.InferOutput<typeof VERSUS_1>): Body {
	const shots = moves.flatMap(move => [shotAt(move), {seat: 1, ...shotAt(move.reply)}]);
	// The winning shot was stored with a reply that was never fired.
	if (layout.boats.flatMap(cellsOf).every(cell => moves.some(move => samePoint(move, cell)))) shots.pop();
	return fromVersion2({options: {fleet, versus: level}, layout, moves: [{kind: 'place', boats: own}, ...shots]});
}

function verify({players, options, layout, moves}: Body): void {
	const isLinked = players[1] === REMOTE;
	const isSeated = players[0] === KEYBOARD || !players.some(isPerson);
	if (!isSeated || players.length !== (options.seats ?? 1) || isLinked !== (layout.salt !== undefined))
		throw new RangeError('The players do not fit the game.');
	if (players.every(isPerson)) return;
	boardOf(options, layout.boats);
	// Unlike a level, a bot may waste its shots.
	if (botCommand(players[1])) return;
	const unshot = new Set(gridFor(options).cells.map(formatPoint));
	for (const move of moves.filter(({seat}) => seat === 1)) {
		const cells = move.kind === 'salvo' ? move.shots : move.kind === 'shot' ? [move] : [];
		const wasted = cells.map(formatPoint).find(cell => !unshot.delete(cell));
		if (wasted) throw new RangeError(`The computer cannot shoot at ${wasted}.`);
	}
}

const OLDER = v.pipe(VERSION_2, v.transform(fromVersion2));
const OLDER_VERSUS = v.pipe(VERSUS_1, v.transform(fromVersus1));

export const STORED: StoredForm<Body> = {
	current: VERSION_3,
	older: v.lazy(record => (Object(record).game === 'versus' ? OLDER_VERSUS : OLDER)),
	formerName: 'versus',
	verify,
};
