import {finish} from '../engine/coroutine.js';
import type {ScoreTable} from '../engine/scoring.js';
import {printable} from '../engine/text.js';
import type {CommandLine} from '../features/feature.js';
import {History} from '../saves/history.js';
import {bestLines, chartLines, NO_SCORES} from '../saves/scores/table-text.js';
import {isPlain} from '../system/console.js';
import {STATUS} from '../system/failure.js';
import {printLines} from '../system/output.js';
import {dailySeed} from '../system/seed.js';
import {runFullScreen} from './front-end.js';
import {openSavedGames, requireReadable, warnOfSkipped} from './records.js';

const CHART_WIDTH = 60;

function tableLines(table: ScoreTable): string[] {
	const {title, summary, notes = [], chart} = table;
	const best = bestLines(table);
	const bars = chart?.bars.filter(bar => bar.count > 0) ?? [];
	const blocks = [
		[title, summary, ...notes],
		best.length > 1 ? best : [],
		chart && bars.length > 0 ? [chart.title, ...chartLines(bars, CHART_WIDTH, length => '#'.repeat(length))] : [],
	];
	return blocks.flatMap(block => (block.length > 0 ? ['', ...block] : []));
}

export async function run({flags}: CommandLine): Promise<number> {
	if (!flags.json && !isPlain(flags)) {
		return runFullScreen(flags, (app, ui) => ui.scoresScreen(app, app.menu));
	}
	const saved = await openSavedGames();
	const {json, tables} = finish(new History(saved).scores(dailySeed()));
	warnOfSkipped(saved);
	const skipped = [...saved.skipped].map(([file, reason]) => ({file: printable(file), reason}));
	const text = tables.flatMap(tableLines).slice(1);
	if (flags.json) await printLines([JSON.stringify({...json, skipped}, null, 2)]);
	if (text.length === 0) requireReadable(saved);
	if (!flags.json) await printLines(text.length > 0 ? text : [NO_SCORES]);
	return STATUS.ok;
}
