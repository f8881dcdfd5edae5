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
import {percent} from '../../engine/text.js';
import {type HouseRules, nameHouseRules} from './rules/house-rules.js';
import type {BattleboatsLayout} from './rules/library.js';
import {formatPlacement} from './rules/placement.js';
import type {SeatView} from './rules/types.js';
import {countHits} from './rules/view.js';
import {titleOf} from './wording.js';

/** The mode is `solo` or whom the game was against. The fleet is longest first. */
type BattleboatsScore = Score & {
	readonly mode: string;
	readonly fleet: readonly number[];
	readonly rules: HouseRules;
	readonly rival?: string;
	/** Whether the game was won by sinking the fleet, so that its turns are a score. */
	readonly isSunk: boolean;
	readonly isLost: boolean;
	readonly turns: number;
	readonly fired: number;
	readonly hits: number;
};

/**
 * Statistics for one fleet, mode and rule set. Only `unranked` counts unranked games;
 * `meanTurns`, `best` and `histogram` count only wins.
 */
type Statistics = HouseRules & {
	readonly mode: string;
	readonly fleet: readonly number[];
	/** Only against a friend over a link: their name, and the games lost to them. */
	readonly rival?: string;
	readonly losses?: number;
	readonly games: number;
	readonly unranked: number;
	readonly wins: number;
	/** Hits for each shot, from 0 to 1. */
	readonly accuracy: number | null;
	readonly meanTurns: number | null;
	readonly best: readonly {turns: number; accuracy: number; seed: string; playedAt: string}[];
	readonly histogram: readonly {from: number; to: number | null; games: number}[];
	/** In turns when playing alone, and otherwise in the share of games won. */
	readonly trend: Trend | null;
};

const BEST_COUNT = 10;
const BIN_WIDTH = 10;
/** The last bin is open-ended. */
const BIN_COUNT = 11;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

function scoreOf({opponent, rules, enemy, outcome, cause, peerName: rival}: SeatView): BattleboatsScore {
	const mode = opponent ?? 'solo';
	const fleet = [...enemy.fleet].sort((a, b) => b - a);
	// All games against one remote player form one category, whatever the fleet and rules.
	const category = rival === undefined ? [mode, ...fleet, ...nameHouseRules(rules)].join(' ') : `${mode} ${rival}`;
	return {
		category,
		isWon: outcome === 'won',
		isSunk: outcome === 'won' && !cause,
		isLost: outcome === 'lost',
		result: mode === 'solo' ? 'sunk' : mode === 'friend' ? `P${outcome === 'won' ? 1 : 2} won` : outcome,
		mode,
		fleet,
		rules: rival === undefined ? rules : {},
		rival,
		turns: enemy.turns,
		fired: enemy.fired,
		hits: countHits(enemy),
	};
}

function histogramOf(wins: readonly BattleboatsScore[]): Statistics['histogram'] {
	return Array.from({length: BIN_COUNT}, (_, bin) => {
		const from = bin * BIN_WIDTH + 1;
		const to = bin < BIN_COUNT - 1 ? (bin + 1) * BIN_WIDTH : null;
		return {from, to, games: wins.filter(({turns}) => turns >= from && turns <= (to ?? turns)).length};
	});
}

function statisticsOf({sample: {mode, fleet, rules, rival}, ranked, unranked}: Category<BattleboatsScore>): Statistics {
	const wins = ranked
		.filter(game => game.isSunk)
		.sort((a, b) => a.turns - b.turns || (a.playedAt < b.playedAt ? -1 : 1));
	const inTurns = trendOf(ranked.filter(game => game.isSunk).map(game => game.turns));
	return {
		mode,
		fleet,
		...rules,
		games: ranked.length,
		unranked,
		wins: ranked.filter(game => game.isWon).length,
		...(rival !== undefined && {rival, losses: ranked.filter(game => game.isLost).length}),
		accuracy: ratio(sum(ranked.map(game => game.hits)), sum(ranked.map(game => game.fired))),
		meanTurns: ratio(sum(wins.map(game => game.turns)), wins.length),
		best: wins
			.slice(0, BEST_COUNT)
			.map(({turns, fired, hits, seed, playedAt}) => ({turns, accuracy: hits / fired, seed, playedAt})),
		histogram: histogramOf(wins),
		trend: inTurns && mode !== 'solo' ? trendOf(ranked.map(game => Number(game.isWon))) : inTurns,
	};
}

function tableOf(statistics: Statistics): ScoreTable {
	const {mode, fleet, rival, wins, losses, best, histogram, meanTurns, accuracy, trend, salvo} = statistics;
	const opponent = mode === 'solo' ? undefined : mode;
	const figures = [
		...(opponent ? [mode === 'friend' ? `${wins} won by Player 1` : `${wins} won`] : []),
		...(losses === undefined ? [] : [`${losses} lost`]),
		...(meanTurns === null ? [] : [`mean ${meanTurns.toFixed(1)} turns`]),
		`accuracy ${percent(accuracy ?? 0)}`,
	];
	const games = best.map(game => ({
		...game,
		figures: `${String(game.turns).padStart(5)}  ${percent(game.accuracy).padStart(4)}`,
	}));
	// Single shots cannot sink a fleet in fewer turns than it has cells.
	const fewest = salvo ? 0 : sum(fleet);
	const bars = histogram
		.filter(({to, games}) => games > 0 || (to ?? fewest) >= fewest)
		.map(({from, to, games}) => ({label: to ? `${from}-${to}` : `${from}+`, count: games}));
	return {
		title: rival === undefined ? `${titleOf(statistics, opponent)}, fleet ${fleet.join(' ')}` : titleOf({}, rival),
		summary: summarize(statistics, figures),
		notes: opponent
			? describeTrend(trend, 'up', share => `${percent(share)} won`)
			: describeTrend(trend, 'down', mean => `${mean.toFixed(1)} turns`),
		best: {heading: 'Turns  Hits', games},
		chart: {title: 'Turns', bars},
	};
}

function describeWin({turns, mode}: BattleboatsScore, wins: readonly BattleboatsScore[]): string | undefined {
	if (mode === 'friend' || mode === 'remote') return undefined;
	const all = wins.map(win => win.turns);
	return wins.length === 1 ? 'first with this fleet' : describeRank(turns, all, String);
}

/** Fewer turns are better. Each fleet and mode is ranked separately. */
export const SCORING: Scoring<BattleboatsLayout, SeatView, BattleboatsScore, Statistics> = {
	layoutKey: ({boats}) => boats.map(formatPlacement).sort().join(),
	scoreOf,
	statisticsOf,
	tableOf,
	describeWin,
};
