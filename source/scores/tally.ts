import type {PaintballEnding} from '../games/paintball/rules.js';
import {groupBy, judgeRanking, leagueOf} from './ranking.js';
import type {BattleboatsScore, Result} from './result.js';

/** What every table counts. All but `unranked` is of ranked games only. */
type Counts = {readonly mode: string; readonly games: number; readonly unranked: number; readonly wins: number};

/** One fleet's scores in one mode. `best`, `meanTurns` and `histogram` are of the games won. */
export type BattleboatsTable = Counts & {
	readonly fleet: readonly number[];
	/** Hits for each shot, from 0 to 1. */
	readonly accuracy: number | null;
	readonly meanTurns: number | null;
	readonly best: readonly {turns: number; accuracy: number; seed: string; playedAt: string}[];
	readonly histogram: readonly {from: number; to: number | null; games: number}[];
};

/** Paintball's wins, and its losses by cause, in one mode. */
export type PaintballTable = Counts & {readonly losses: Record<Exclude<PaintballEnding, 'shot-opponent'>, number>};

/** Every table, the most played first. This is the output of `scores --json`, so its fields are promised. */
export type Scores = {readonly battleboats: BattleboatsTable[]; readonly paintball: PaintballTable[]};

const BEST_COUNT = 10;
const BIN_WIDTH = 10;

/** The last bin is open-ended: only repeats take a game past 100 turns. */
const BIN_COUNT = 11;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

function battleboatsTable(
	{mode, fleet}: BattleboatsScore,
	ranked: readonly Result[],
	unranked: number,
): BattleboatsTable {
	const games = ranked.flatMap(({score, seed, playedAt}) =>
		score?.game === 'battleboats' ? {...score, seed, playedAt} : [],
	);
	const wins = games.filter(game => game.isWon).sort((a, b) => a.turns - b.turns || (a.playedAt < b.playedAt ? -1 : 1));
	const histogram = Array.from({length: BIN_COUNT}, (_, bin) => {
		const [from, to] = [bin * BIN_WIDTH + 1, bin < BIN_COUNT - 1 ? (bin + 1) * BIN_WIDTH : null];
		return {from, to, games: wins.filter(({turns}) => turns >= from && turns <= (to ?? turns)).length};
	});
	return {
		mode,
		fleet,
		games: games.length,
		unranked,
		wins: wins.length,
		accuracy: ratio(sum(games.map(game => game.hits)), sum(games.map(game => game.turns))),
		meanTurns: ratio(sum(wins.map(game => game.turns)), wins.length),
		best: wins
			.slice(0, BEST_COUNT)
			.map(({turns, hits, seed, playedAt}) => ({turns, accuracy: hits / turns, seed, playedAt})),
		histogram,
	};
}

function paintballTable(mode: string, ranked: readonly Result[], unranked: number): PaintballTable {
	const count = (ending: PaintballEnding): number =>
		ranked.filter(({score}) => score?.game === 'paintball' && score.ending === ending).length;
	const losses = {
		'out-of-tries': count('out-of-tries'),
		'shot-partner': count('shot-partner'),
		'alerted-opponent': count('alerted-opponent'),
	};
	return {mode, games: ranked.length, unranked, wins: count('shot-opponent'), losses};
}

/** The scores of these games. */
export function tally(results: readonly Result[]): Scores {
	const reasonsFor = judgeRanking(results);
	const leagues = groupBy(results, leagueOf);
	const scores: Scores = {battleboats: [], paintball: []};
	for (const league of [...leagues.values()].sort((a, b) => b.length - a.length)) {
		const score = league[0]?.score;
		const ranked = league.filter(result => reasonsFor(result).length === 0);
		const unranked = league.length - ranked.length;
		if (score?.game === 'battleboats') scores.battleboats.push(battleboatsTable(score, ranked, unranked));
		if (score?.game === 'paintball') scores.paintball.push(paintballTable(score.mode, ranked, unranked));
	}
	return scores;
}
