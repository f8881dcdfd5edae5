import {DEFINITIONS, definitionOf} from '../games/list.js';
import type {League, Score, ScoreTable} from '../games/scoring.js';
import {groupBy, judgeRanking} from './ranking.js';
import type {Result} from './result.js';

/** Each game's statistics, one for each league, the most played first. This is the output of `scores --json`. */
export type Scores = Readonly<Record<string, readonly object[]>>;

function leaguesOf(results: readonly Result[], isRanked: (result: Result) => boolean): League<Score>[] {
	const groups = [...groupBy(results, result => result.score?.league).values()].sort((a, b) => b.length - a.length);
	return groups.flatMap(group => {
		const sample = group[0]?.score;
		const ranked = group
			.filter(isRanked)
			.flatMap(({score, seed, playedAt}) => (score ? {...score, seed, playedAt} : []));
		return sample ? {sample, ranked, unranked: group.length - ranked.length} : [];
	});
}

/** The scores of these games. */
export function tally(results: readonly Result[]): Scores {
	const reasonsFor = judgeRanking(results);
	const isRanked = (result: Result): boolean => reasonsFor(result).length === 0;
	return Object.fromEntries(
		DEFINITIONS.map(({name, scoring}) => {
			const own = results.filter(result => result.game === name);
			return [name, leaguesOf(own, isRanked).map(scoring.statisticsOf)];
		}),
	);
}

/** The scores in words. */
export function tablesOf(scores: Scores): ScoreTable[] {
	return Object.entries(scores).flatMap(([game, leagues]) => leagues.map(definitionOf(game).scoring.tableOf));
}
