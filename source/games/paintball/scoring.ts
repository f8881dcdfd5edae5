import {formatPoint} from '../../engine/grid.js';
import {percent} from '../../engine/text.js';
import {type League, type Score, type ScoreTable, type Scoring, summarize} from '../scoring.js';
import type {PaintballEnding, PaintballLayout, PaintballView} from './rules.js';
import {ENDINGS, titleOf} from './wording.js';

type PaintballScore = Score & {readonly ending?: PaintballEnding};

/** The wins, and the losses by cause, in one mode. All but `unranked` is of ranked games only. */
type Statistics = {
	readonly mode: string;
	readonly games: number;
	readonly unranked: number;
	readonly wins: number;
	readonly losses: Record<Exclude<PaintballEnding, 'shot-opponent'>, number>;
};

function statisticsOf({sample, ranked, unranked}: League<PaintballScore>): Statistics {
	const count = (ending: PaintballEnding): number => ranked.filter(score => score.ending === ending).length;
	const losses = {
		'out-of-tries': count('out-of-tries'),
		'shot-partner': count('shot-partner'),
		'alerted-opponent': count('alerted-opponent'),
	};
	return {mode: sample.league, games: ranked.length, unranked, wins: count('shot-opponent'), losses};
}

function tableOf(statistics: Statistics): ScoreTable {
	const {mode, games, wins, losses} = statistics;
	const counts: Record<string, number> = {'shot-opponent': wins, ...losses};
	const bars = Object.entries(ENDINGS).map(([ending, label]) => ({label, count: counts[ending] ?? 0}));
	return {
		title: titleOf({scout: mode === 'scout'}),
		summary: summarize(statistics, [`${wins} won (${percent(wins / games)})`]),
		chart: {title: 'Endings', bars},
	};
}

/** Paintball counts endings, and keeps Scout's apart. */
export const SCORING: Scoring<PaintballLayout, PaintballView, PaintballScore, Statistics> = {
	layoutKey: ({opponent, partner}) => [opponent, partner].map(formatPoint).join(),
	scoreOf: ({scout, ending}) => ({league: scout ? 'scout' : 'classic', isWon: ending === 'shot-opponent', ending}),
	statisticsOf,
	tableOf,
};
