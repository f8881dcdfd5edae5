// The friend at the other end of a link, as a player in this program's match. They always have seat 1.
import * as v from 'valibot';
import type {GameDefinition} from '../engine/definition.js';
import type {Match} from '../engine/match.js';
import {Problem} from '../engine/problem.js';
import {type GameRecord, recordOf} from '../engine/record.js';
import {isUnconfirmed, type LinkState} from '../engine/remote.js';
import {OutOfTurn, type SeatedMove} from '../engine/rules.js';

const REMOTE_SEAT = 1;

/** One side's record of a new game over a link. No layout is dealt, so its seed is only a label. */
export function remoteRecord(
	game: GameDefinition | undefined,
	terms: unknown,
	side: {readonly isFirst: boolean; readonly salt: string},
	link: LinkState,
): GameRecord | Problem {
	const deal = game?.remote?.deal(terms, side);
	if (!game || !deal) return new Problem("The host's game has rules that this Blindshot does not know. Upgrade it.");
	return {...recordOf(game, deal, link.id.slice(0, 8)), link};
}

export function countReceived({record}: Match): number {
	return record.moves.filter(({seat}) => seat === REMOTE_SEAT).length;
}

/** Whether the friend has a reason to reconnect: to play on, or to get the last moves. */
export function isPeerExpected(match: Match): boolean {
	return !match.isOver || isUnconfirmed(match.record);
}

/** Every move for the friend, in order. */
export function outboxOf(match: Match | undefined): readonly object[] {
	return match?.remote?.outbox ?? [];
}

/** Plays a move from the friend. One that is malformed or against the rules ends the game in this side's favour. */
export function receiveMove(match: Match, message: unknown): void {
	const parsed = v.safeParse(match.record.game.remote?.message ?? v.never(), message);
	if (!parsed.success) {
		match.play({kind: 'stop', reason: 'malformed'});
		return;
	}
	try {
		const {seat: _claimed, ...move}: SeatedMove = parsed.output;
		match.play(move, REMOTE_SEAT);
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		match.play({kind: 'stop', reason: error instanceof OutOfTurn ? 'out-of-turn' : 'illegal'});
	}
}
