import {percent, plural} from '../engine/text.js';
import {titleFor} from '../games/catalog.js';
import {ENDINGS} from '../games/paintball/wording.js';
import type {BattleboatsTable, PaintballTable, Scores} from './tally.js';
import {formatTime} from './time.js';

/** One bar of a chart. */
export type Bar = {readonly label: string; readonly count: number};

/** One table of scores in words, as both front ends show it. */
export type Sheet = {
	readonly title: string;
	readonly summary: string;
	/** A heading, then the best games. Empty where games have no score to compare. */
	readonly best: readonly string[];
	readonly chart: {readonly title: string; readonly bars: readonly Bar[]};
};

/** What to say when there are no sheets. */
export const NO_SCORES = 'No finished games yet. Play one on the full screen, and it appears here.';

function countsOf({games, unranked}: BattleboatsTable | PaintballTable, figures: readonly string[]): string {
	return [
		plural(games, 'ranked game'),
		...(games > 0 ? figures : []),
		...(unranked > 0 ? [`${unranked} unranked`] : []),
	].join(', ');
}

function battleboatsSheet(table: BattleboatsTable): Sheet {
	const {fleet, best, histogram, meanTurns, accuracy} = table;
	const rows = best.map(({turns, accuracy, playedAt, seed}, index) =>
		[
			String(index + 1).padStart(2),
			String(turns).padStart(5),
			percent(accuracy).padStart(4),
			formatTime(playedAt).slice(0, 10),
			seed,
		].join('  '),
	);
	const figures = [
		...(table.mode === 'solo' ? [] : [`${table.wins} won`]),
		...(meanTurns === null ? [] : [`mean ${meanTurns.toFixed(1)} turns`]),
		`accuracy ${percent(accuracy ?? 0)}`,
	];
	return {
		title: `${titleFor('battleboats', table.mode)}, fleet ${fleet.join(' ')}`,
		summary: countsOf(table, figures),
		best: ['    Turns  Hits  Date        Seed', ...rows],
		chart: {
			title: 'Turns',
			bars: histogram.map(({from, to, games}) => ({label: to ? `${from}-${to}` : `${from}+`, count: games})),
		},
	};
}

function paintballSheet(table: PaintballTable): Sheet {
	const counts: Record<string, number> = {'shot-opponent': table.wins, ...table.losses};
	return {
		title: titleFor('paintball', table.mode),
		summary: countsOf(table, [`${table.wins} won (${percent(table.wins / table.games)})`]),
		best: [],
		chart: {
			title: 'Endings',
			bars: Object.entries(ENDINGS).map(([ending, label]) => ({label, count: counts[ending] ?? 0})),
		},
	};
}

/** A sheet for every table. */
export function sheetsOf({battleboats, paintball}: Scores): Sheet[] {
	return [...battleboats.map(battleboatsSheet), ...paintball.map(paintballSheet)];
}

/** The bars as lines of at most this width. `draw` gives a bar of a length, and any count above 0 gets some. */
export function chartLines(bars: readonly Bar[], width: number, draw: (length: number) => string): string[] {
	const most = Math.max(1, ...bars.map(bar => bar.count));
	const labelWidth = Math.max(...bars.map(bar => bar.label.length));
	const room = width - labelWidth - String(most).length - 3;
	return bars.map(({label, count}) =>
		`${label.padStart(labelWidth)}  ${String(count).padStart(String(most).length)} ${draw(Math.ceil((room * count) / most))}`.trimEnd(),
	);
}
