import {createHash} from 'node:crypto';
import glicko2 from 'glicko2-lite';
import type {Result} from './results.js';

/** A member's Glicko-2 rating, with its deviation and volatility, and their rated games. */
export type Rating = {
	readonly rating: number;
	readonly rd: number;
	readonly vol: number;
	readonly wins: number;
	readonly losses: number;
};

export const NEWCOMER: Rating = {rating: 1500, rd: 350, vol: 0.06, wins: 0, losses: 0};

/** The ratings after the first `count` rated games, whose hash is `digest`. */
export type Ladder = {
	readonly count: number;
	readonly digest: string;
	readonly ratings: Readonly<Record<number, Rating>>;
};

const digestOf = (games: readonly Result[]): string =>
	createHash('sha256')
		.update(games.map(({host, guest, by}) => `${host} ${guest} ${by}`).join())
		.digest('hex');

function after(own: Rating, other: Rating, score: number): Rating {
	return {
		...glicko2(own.rating, own.rd, own.vol, [[other.rating, other.rd, score]]),
		wins: own.wins + score,
		losses: own.losses + 1 - score,
	};
}

/** Rates the games that were won, in order. It goes on from an `earlier` ladder if games have only been added since. */
export function ladderOf(results: readonly Result[], earlier?: Ladder): Ladder {
	const games = results.filter(({kind}) => kind === 'won').sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
	const start = earlier && earlier.digest === digestOf(games.slice(0, earlier.count)) ? earlier : undefined;
	if (start?.count === games.length) return start;
	const ratings = {...start?.ratings};
	for (const {host, guest, by: winner} of games.slice(start?.count)) {
		const loser = winner === host ? guest : host;
		const [won = NEWCOMER, lost = NEWCOMER] = [ratings[winner], ratings[loser]];
		[ratings[winner], ratings[loser]] = [after(won, lost, 1), after(lost, won, 0)];
	}
	return {count: games.length, digest: digestOf(games), ratings};
}
