import type {Bar, ScoreTable} from '../../engine/scoring.js';
import {formatTime} from './time.js';

export const NO_SCORES = 'No finished games yet. Play one on the full screen, and it appears here.';

/** A heading, then a line for each of the best games. Empty where games have no score to compare. */
export function bestLines({best}: ScoreTable): string[] {
	if (!best) return [];
	const rows = best.games.map(({figures, playedAt, seed}, index) =>
		[String(index + 1).padStart(2), figures, formatTime(playedAt).slice(0, 10), seed].join('  '),
	);
	return [`    ${best.heading}  Date        Seed`, ...rows];
}

/** The bars as lines of at most this width. `draw` draws one bar, which is never empty for a count above 0. */
export function chartLines(bars: readonly Bar[], width: number, draw: (length: number) => string): string[] {
	const most = Math.max(1, ...bars.map(bar => bar.count));
	const labelWidth = Math.max(...bars.map(bar => bar.label.length));
	const room = width - labelWidth - String(most).length - 3;
	return bars.map(({label, count}) =>
		`${label.padStart(labelWidth)}  ${String(count).padStart(String(most).length)} ${draw(Math.ceil((room * count) / most))}`.trimEnd(),
	);
}
