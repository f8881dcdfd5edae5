import {plural} from './text.js';

/** How a finished game went. Each game adds its own figures. */
export type Score = {
	/** A key that is equal for games that are ranked against each other. */
	readonly category: string;
	readonly isWon: boolean;
	/** The result in a word or two, where it is not just won or lost. */
	readonly result?: string;
	/** What the daily's calendar shows. */
	readonly turns?: number;
	/** The time taken in a game against the clock, which the calendar shows instead. */
	readonly seconds?: number;
	/** Whether its category tracks a winning streak, in which a win leads to the next round. */
	readonly countsForStreak?: boolean;
};

/** A ranked game's score, with its seed and when it ended. */
export type Ranked<GameScore> = GameScore & {readonly seed: string; readonly playedAt: string};

export type Category<GameScore> = {
	/** Any one score, for what they all share. */
	readonly sample: GameScore;
	readonly ranked: readonly Ranked<GameScore>[];
	readonly unranked: number;
	/** The current and longest winning streaks, in a category that tracks them. */
	readonly run?: {readonly current: number; readonly longest: number};
};

/** A label and its value, such as `Rank` and `2 of 7`. */
export type Fact = readonly [label: string, value: string];

export type Bar = {readonly label: string; readonly count: number};

/** A category's statistics in words, as both front ends show them. */
export type ScoreTable = {
	readonly title: string;
	readonly summary: string;
	/** The best games, where there is a score to compare. Each one's figures line up under the heading. */
	readonly best?: {readonly heading: string; readonly games: readonly Ranked<{readonly figures: string}>[]};
	/** Lines to follow the summary, such as whether the player is getting better. */
	readonly notes?: readonly string[];
	readonly chart?: {readonly title: string; readonly bars: readonly Bar[]};
};

export type Scoring<Layout, View, GameScore extends Score, Statistics> = {
	/** A key that is equal for identical layouts. Empty if nothing was dealt. */
	layoutKey(layout: Layout): string;
	/** Whether one seed deals unrelated layouts under different options, so that seeing one gives away no other. */
	readonly hasUnrelatedLayouts?: boolean;
	/** The score of a finished game, from seat 0's view. */
	scoreOf(view: View): GameScore;
	/** A category's entry in `scores --json`, so its fields must stay stable. */
	statisticsOf(category: Category<GameScore>): Statistics;
	tableOf(statistics: Statistics): ScoreTable;
	/** Describes a win's rank in its category. Without this, wins are only counted. */
	describeWin?(score: GameScore, wins: readonly GameScore[]): string | undefined;
};

/** A table's summary: its count of games, with these figures if any are ranked. */
export function summarize({games, unranked}: {games: number; unranked: number}, figures: readonly string[]): string {
	const parts = [plural(games, 'ranked game')];
	if (games > 0) parts.push(...figures);
	if (unranked > 0) parts.push(`${unranked} unranked`);
	return parts.join(', ');
}

/** A figure's place among `all`, which include it. Lower is better, and a tie with the best is no new best. */
export function describeRank(figure: number, all: readonly number[], format: (figure: number) => string): string {
	if (all.filter(other => other <= figure).length === 1) return `1 of ${all.length}. Your best!`;
	const best = all.reduce((least, other) => Math.min(least, other), figure);
	return `${all.filter(other => other < figure).length + 1} of ${all.length}, best ${format(best)}`;
}

/** Compares the mean of the last few games with the mean of the same number before them. */
export type Trend = {readonly games: number; readonly recent: number; readonly earlier: number};

const TREND_GAMES = {least: 3, most: 10};

/** The trend in these figures, the earliest first; null if they are too few to tell. */
export function trendOf(figures: readonly number[]): Trend | null {
	const games = Math.min(TREND_GAMES.most, figures.length >> 1);
	const mean = (part: readonly number[]): number => part.reduce((sum, figure) => sum + figure, 0) / games;
	if (games < TREND_GAMES.least) return null;
	return {games, recent: mean(figures.slice(-games)), earlier: mean(figures.slice(-2 * games, -games))};
}

/** A trend in a sentence, if there is one. `better` is the way that its figure should go. */
export function describeTrend(trend: Trend | null, better: 'up' | 'down', format: (mean: number) => string): string[] {
	if (!trend) return [];
	const gain = (trend.recent - trend.earlier) * (better === 'up' ? 1 : -1);
	const verdict = gain === 0 ? 'Holding steady' : gain > 0 ? 'Getting better' : 'Slipping';
	return [`${verdict}: ${format(trend.recent)} in the last ${trend.games}, after ${format(trend.earlier)}.`];
}
