// Ratings by the Bradley–Terry model, which is fitted to all the games at once, so their order does not matter.
import {createHash} from 'node:crypto';
import type {Coroutine} from '../../engine/coroutine.js';
import type {Result} from './results.js';

export type Rating = {readonly rating: number; readonly wins: number; readonly losses: number};

export const NEWCOMER: Rating = {rating: 1500, wins: 0, losses: 0};

/** The ratings by user id, and a hash of the games that they come from. */
export type Ladder = {readonly digest: string; readonly ratings: Readonly<Record<number, Rating>>};

/** The prior: everyone is credited with this many wins, and as many losses, against a player of strength 1. */
const PRIOR_WINS = 10;

/** The fit ends when no strength changes by more than this fraction. */
const TOLERANCE = 1e-8;

/** `met` counts the games against each opponent. */
type Player = {strength: number; wins: number; losses: number; readonly met: Map<Player, number>};

/** Finds the likeliest strengths by Zermelo's iteration. */
function* fit(players: readonly Player[]): Coroutine<void> {
	for (let change = Infinity; change > TOLERANCE; yield) {
		change = 0;
		for (const player of players) {
			let sum = (2 * PRIOR_WINS) / (player.strength + 1);
			for (const [{strength}, games] of player.met) sum += games / (player.strength + strength);
			const strength = (player.wins + PRIOR_WINS) / sum;
			change = Math.max(change, Math.abs(strength / player.strength - 1));
			player.strength = strength;
		}
	}
}

/** Rates the games that were won, on Elo's scale. Returns the `earlier` ladder if those games are the same. */
export function* rate(results: readonly Result[], earlier?: Ladder): Coroutine<Ladder> {
	const games = results.filter(({kind}) => kind === 'won');
	const digest = createHash('sha256')
		.update(games.map(({host, guest, by}) => `${host} ${guest} ${by}`).join())
		.digest('hex');
	if (digest === earlier?.digest) return earlier;
	const players = new Map<number, Player>();
	const findPlayer = (uid: number): Player => {
		const player = players.get(uid) ?? {strength: 1, wins: 0, losses: 0, met: new Map()};
		players.set(uid, player);
		return player;
	};
	for (const {host, guest, by} of games) {
		const [winner, loser] = by === host ? [findPlayer(host), findPlayer(guest)] : [findPlayer(guest), findPlayer(host)];
		const count = (winner.met.get(loser) ?? 0) + 1;
		winner.met.set(loser, count);
		loser.met.set(winner, count);
		winner.wins++;
		loser.losses++;
	}
	yield* fit([...players.values()]);
	const ratings: Record<number, Rating> = {};
	for (const [uid, {strength, wins, losses}] of players)
		ratings[uid] = {rating: Math.round(NEWCOMER.rating + 400 * Math.log10(strength)), wins, losses};
	return {digest, ratings};
}
