import {dailyNameOf, type GameDefinition} from '../../engine/definition.js';
import type {Category, Score, ScoreTable} from '../../engine/scoring.js';
import {dailyOf, dailyTable} from './daily.js';
import {groupBy, judgeRanking} from './ranking.js';
import type {Result} from './result.js';

/** A table with its ranked games, the earliest first. */
export type RankedTable = ScoreTable & {readonly ranked?: Category<Score>['ranked']};

/** The scores twice over: as the fields of `scores --json`, and as tables to show. */
export type Scores = {readonly json: Readonly<Record<string, unknown>>; readonly tables: readonly RankedTable[]};

/** The winning streak in this game's category, if it tracks one. A loss or an unranked game ends the streak. */
export function countRun(results: readonly Result[], {game, score}: Result): Category<Score>['run'] {
	if (!score?.countsForStreak) return undefined;
	const own = results.filter(result => result.game === game);
	const reasonsFor = judgeRanking(own);
	let [current, longest] = [0, 0];
	// Results are newest first by file name, which gives the order of play even if the clock was wrong.
	for (const round of own.filter(result => result.score?.category === score.category).reverse()) {
		current = round.score?.isWon && reasonsFor(round).length === 0 ? current + 1 : 0;
		longest = Math.max(longest, current);
	}
	return {current, longest};
}

/** Sorts one game's results into categories, the most played first. */
function categorise(results: readonly Result[]): Category<Score>[] {
	const reasonsFor = judgeRanking(results);
	const groups = [...groupBy(results, result => result.score?.category).values()].sort((a, b) => b.length - a.length);
	return groups.flatMap(group => {
		const [first] = group;
		if (!first?.score) return [];
		const ranked = group
			.filter(result => reasonsFor(result).length === 0)
			.flatMap(({score, seed, playedAt}) => (score ? {...score, seed, playedAt} : []));
		return {sample: first.score, ranked, unranked: group.length - ranked.length, run: countRun(results, first)};
	});
}

export function tally(games: readonly GameDefinition[], results: readonly Result[], today: string): Scores {
	const json: Record<string, unknown> = {};
	const dailies: Record<string, unknown> = {};
	const tables: RankedTable[] = [];
	const dailyTables: ScoreTable[] = [];
	for (const game of games) {
		const {name, scoring} = game;
		const own = results.filter(result => result.game === game);
		json[name] = categorise(own).map(category => {
			const statistics = scoring.statisticsOf(category);
			tables.push({...scoring.tableOf(statistics), ranked: category.ranked});
			return statistics;
		});
		if (!dailyNameOf(game)) continue;
		const daily = dailyOf(own, today);
		dailies[name] = daily;
		if (daily.days.length > 0) dailyTables.push(dailyTable(game, daily, today));
	}
	// The documented key `daily` repeats the first game's daily.
	return {json: {...json, daily: Object.values(dailies)[0], dailies}, tables: [...tables, ...dailyTables]};
}
