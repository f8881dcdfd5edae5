import type {GameDefinition} from '../../engine/definition.js';
import type {Category, Score, ScoreTable} from '../../engine/scoring.js';
import {groupBy, judgeRanking} from './ranking.js';
import type {Result} from './result.js';

/** How many in a row there are now, and the most there have ever been. */
type Streak = {readonly current: number; readonly longest: number};

/** The streak of successes in these tries, the earliest first. */
function streakOf(tries: readonly boolean[]): Streak {
	let [current, longest] = [0, 0];
	for (const isSuccess of tries) {
		current = isSuccess ? current + 1 : 0;
		longest = Math.max(longest, current);
	}
	return {current, longest};
}

/** Each game's statistics by category, the most played first. This is the output of `scores --json`. */
export type Scores = Readonly<Record<string, readonly object[]>>;

/** The winning streak in this game's category, if it tracks one. A loss or an unranked game ends the streak. */
export function runOf(results: readonly Result[], {game, score}: Result): Streak | undefined {
	if (!score?.countsForStreak) return undefined;
	const own = results.filter(result => result.game === game);
	const reasonsFor = judgeRanking(own);
	// Results are newest first by file name, which gives the order of play even if the clock was wrong.
	const rounds = own.filter(result => result.score?.category === score.category).reverse();
	return streakOf(rounds.map(round => round.score?.isWon === true && reasonsFor(round).length === 0));
}

function categoriesOf(results: readonly Result[], isRanked: (result: Result) => boolean): Category<Score>[] {
	const groups = [...groupBy(results, result => result.score?.category).values()].sort((a, b) => b.length - a.length);
	return groups.flatMap(group => {
		const [first] = group;
		const ranked = group
			.filter(isRanked)
			.flatMap(({score, seed, playedAt}) => (score ? {...score, seed, playedAt} : []));
		if (!first?.score) return [];
		return {sample: first.score, ranked, unranked: group.length - ranked.length, run: runOf(results, first)};
	});
}

/** Each game, with its categories. */
function categoriesByGame(
	games: readonly GameDefinition[],
	results: readonly Result[],
): [GameDefinition, Category<Score>[]][] {
	const reasonsFor = judgeRanking(results);
	const isRanked = (result: Result): boolean => reasonsFor(result).length === 0;
	return games.map(game => [
		game,
		categoriesOf(
			results.filter(result => result.game.name === game.name),
			isRanked,
		),
	]);
}

export function tally(games: readonly GameDefinition[], results: readonly Result[]): Scores {
	return Object.fromEntries(
		categoriesByGame(games, results).map(([{name, scoring}, categories]) => [
			name,
			categories.map(scoring.statisticsOf),
		]),
	);
}

/** The scores in plain mode's words. */
export function tablesOf(games: readonly GameDefinition[], scores: Scores): ScoreTable[] {
	return games.flatMap(({name, scoring}) => scores[name]?.map(statistics => scoring.tableOf(statistics)) ?? []);
}

/** A table for the full screen, with its ranked games, the earliest first. */
export type ScreenTable = ScoreTable & {readonly ranked?: Category<Score>['ranked']};

export function screenTablesOf(games: readonly GameDefinition[], results: readonly Result[]): ScreenTable[] {
	return categoriesByGame(games, results).flatMap(([{scoring}, categories]) =>
		categories.map(category => ({...scoring.tableOf(scoring.statisticsOf(category), true), ranked: category.ranked})),
	);
}
