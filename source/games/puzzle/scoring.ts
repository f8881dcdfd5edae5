import {
	type Category,
	describeRank,
	describeTrend,
	type Score,
	type ScoreTable,
	type Scoring,
	summarize,
	type Trend,
	trendOf,
} from '../../engine/scoring.js';
import type {Layout, Level} from './rules/puzzle.js';
import type {View} from './rules/referee.js';
import {formatSeconds, secondsOf, timeOf, titleOf} from './wording.js';

type PuzzleScore = Score & {readonly category: Level; readonly seconds: number};

/** The times at one level. Only `unranked` counts unranked games. */
type Statistics = {
	readonly level: Level;
	readonly games: number;
	readonly unranked: number;
	readonly meanSeconds: number | null;
	readonly best: readonly {seconds: number; seed: string; playedAt: string}[];
	readonly trend: Trend | null;
};

const BEST_COUNT = 10;

function statisticsOf({sample, ranked, unranked}: Category<PuzzleScore>): Statistics {
	const times = ranked.map(({seconds}) => seconds);
	const best = ranked.map(({seconds, seed, playedAt}) => ({seconds, seed, playedAt}));
	return {
		level: sample.category,
		games: ranked.length,
		unranked,
		meanSeconds: times.length > 0 ? times.reduce((sum, time) => sum + time) / times.length : null,
		best: best.sort((a, b) => a.seconds - b.seconds).slice(0, BEST_COUNT),
		trend: trendOf(times),
	};
}

function tableOf(statistics: Statistics): ScoreTable {
	const {level, meanSeconds, best, trend} = statistics;
	const format = (seconds: number): string => formatSeconds(Math.round(seconds));
	return {
		title: titleOf(level),
		summary: summarize(statistics, [`mean ${format(meanSeconds ?? 0)}`]),
		notes: describeTrend(trend, 'down', format),
		best: {heading: '  Time', games: best.map(game => ({...game, figures: format(game.seconds).padStart(6)}))},
	};
}

function describeWin({seconds}: PuzzleScore, wins: readonly PuzzleScore[]): string {
	const times = wins.map(win => win.seconds);
	return wins.length === 1 ? 'first at this level' : describeRank(seconds, times, formatSeconds);
}

/** Less time is better. Each level is ranked separately. */
export const SCORING: Scoring<Layout, View, PuzzleScore, Statistics> = {
	layoutKey: ({boats, clues}) => JSON.stringify([boats, clues], ['x', 'y', 'length', 'vertical']),
	hasUnrelatedLayouts: true,
	scoreOf: view => ({
		category: view.level,
		isWon: true,
		result: timeOf(view),
		turns: view.turns,
		seconds: secondsOf(view),
	}),
	statisticsOf,
	tableOf,
	describeWin,
};
