import {formatPoint} from '../../engine/grid.js';
import {
	type Category,
	describeTrend,
	type Score,
	type ScoreTable,
	type Scoring,
	summarize,
	type Trend,
	trendOf,
} from '../../engine/scoring.js';
import {percent, plural} from '../../engine/text.js';
import type {PaintballEnding, PaintballLayout, PaintballView} from './rules/rules.js';
import {ENDINGS, titleOf} from './wording.js';

type PaintballScore = Score & {readonly ending?: PaintballEnding};

/** The wins, and the losses by cause, in one mode. Only `unranked` counts unranked games. */
type Statistics = {
	readonly mode: string;
	readonly games: number;
	readonly unranked: number;
	readonly wins: number;
	readonly losses: Record<Exclude<PaintballEnding, 'shot-opponent'>, number>;
	/** Only in Scout, which alone rewards skill: the share of games won, and the wins in a row. */
	readonly trend?: Trend | null;
	readonly run?: number;
	readonly longestRun?: number;
};

function statisticsOf({sample, ranked, unranked, run}: Category<PaintballScore>): Statistics {
	const count = (ending: PaintballEnding): number => ranked.filter(score => score.ending === ending).length;
	const losses = {
		'out-of-tries': count('out-of-tries'),
		'shot-partner': count('shot-partner'),
		'alerted-opponent': count('alerted-opponent'),
	};
	const scout = run && {
		trend: trendOf(ranked.map(score => Number(score.isWon))),
		run: run.current,
		longestRun: run.longest,
	};
	return {mode: sample.category, games: ranked.length, unranked, wins: count('shot-opponent'), losses, ...scout};
}

function tableOf(statistics: Statistics): ScoreTable {
	const {mode, games, wins, losses, trend = null, run, longestRun} = statistics;
	const counts: Record<string, number> = {'shot-opponent': wins, ...losses};
	const bars = Object.entries(ENDINGS).map(([ending, label]) => ({label, count: counts[ending] ?? 0}));
	return {
		title: titleOf({scout: mode === 'scout'}),
		summary: summarize(statistics, [`${wins} won (${percent(wins / games)})`]),
		notes: [
			...(longestRun ? [`Longest run ${plural(longestRun, 'win')}, and now ${run}.`] : []),
			...describeTrend(trend, 'up', share => `${percent(share)} won`),
		],
		chart: {title: 'Endings', bars},
	};
}

/** Counts how games ended, separately for the classic rules and Scout. */
export const SCORING: Scoring<PaintballLayout, PaintballView, PaintballScore, Statistics> = {
	layoutKey: ({opponent, partner}) => [opponent, partner].map(formatPoint).join(),
	scoreOf: ({scout, ending}) => ({
		category: scout ? 'scout' : 'classic',
		isWon: ending === 'shot-opponent',
		countsForStreak: scout,
		ending,
	}),
	statisticsOf,
	tableOf,
};
