import {finish} from '../engine/coroutine.js';
import type {ScoreTable} from '../engine/scoring.js';
import {printable} from '../engine/text.js';
import {readResults} from '../saves/results.js';
import {dailiesOf, dailyTable} from '../saves/scores/daily.js';
import {bestLines, chartLines, NO_SCORES} from '../saves/scores/table-text.js';
import {tablesOf, tally} from '../saves/scores/tally.js';
import {STATUS} from '../system/failure.js';
import {printLines} from '../system/output.js';
import type {CommandLine} from './flags.js';
import {isPlain, runFullScreen} from './front-end.js';
import {DEFINITIONS} from './games.js';
import {readProfile} from './identity.js';
import {openSavedGames, requireReadable, warnOfSkipped} from './records.js';
import {dailySeed} from './seed.js';

const CHART_WIDTH = 60;

function tableLines(table: ScoreTable): string[] {
	const {title, summary, chart} = table;
	const best = bestLines(table);
	const bars = chart?.bars.filter(bar => bar.count > 0) ?? [];
	const blocks = [
		[title, summary],
		best.length > 1 ? best : [],
		chart && bars.length > 0 ? [chart.title, ...chartLines(bars, CHART_WIDTH, length => '#'.repeat(length))] : [],
	];
	return blocks.flatMap(block => (block.length > 0 ? ['', ...block] : []));
}

export async function run({flags}: CommandLine): Promise<number> {
	if (!flags.json && !isPlain(flags)) {
		return runFullScreen(flags, await readProfile(), (ui, app) => ui.scoresScreen(app, app.menu));
	}
	const saved = await openSavedGames();
	const results = finish(readResults(saved));
	const [scores, byGame] = [tally(DEFINITIONS, results), dailiesOf(DEFINITIONS, results, dailySeed())];
	const dailies = Object.fromEntries(byGame.map(([{name}, daily]) => [name, daily]));
	// Scripts know the first game's daily as `daily`.
	const [daily] = Object.values(dailies);
	warnOfSkipped(saved);
	const skipped = [...saved.skipped].map(([file, reason]) => ({file: printable(file), reason}));
	const tables = tablesOf(DEFINITIONS, scores);
	// Scripts may count on the tables' lines, so every note comes after them all.
	const notes = tables.flatMap(({title, notes = []}) => (notes.length > 0 ? ['', title, ...notes] : []));
	const days = byGame
		.flatMap(each => dailyTable(each, dailySeed()))
		.flatMap(({title, summary, notes = []}) => ['', title, summary, ...notes]);
	const text = [...tables.flatMap(tableLines), ...notes, ...days].slice(1);
	if (flags.json) await printLines([JSON.stringify({...scores, skipped, daily, dailies}, null, 2)]);
	if (text.length === 0) requireReadable(saved);
	if (!flags.json) await printLines(text.length > 0 ? text : [NO_SCORES]);
	return STATUS.ok;
}
