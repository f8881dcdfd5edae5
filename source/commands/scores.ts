import {printable} from '../engine/text.js';
import {finish} from '../engine/work.js';
import {printLines} from '../plain/stdio.js';
import {chartLines, NO_SCORES, type Sheet, sheetsOf} from '../scores/sheets.js';
import {tally} from '../scores/tally.js';
import {readResults} from '../storage/results.js';
import {STATUS} from './failure.js';
import type {CommandLine} from './flags.js';
import {isPlain, runFullScreen} from './front-end.js';
import {readProfile} from './identity.js';
import {openShelf, warnOfSkipped} from './records.js';

const CHART_WIDTH = 60;

function sheetLines({title, summary, best, chart}: Sheet): string[] {
	const bars = chart.bars.filter(bar => bar.count > 0);
	const blocks = [
		[title, summary],
		best.length > 1 ? best : [],
		bars.length > 0 ? [chart.title, ...chartLines(bars, CHART_WIDTH, length => '#'.repeat(length))] : [],
	];
	return blocks.flatMap(block => (block.length > 0 ? ['', ...block] : []));
}

/** `blindshot scores`: its screen, its text, or JSON. */
export async function run({flags}: CommandLine): Promise<number> {
	if (!flags.json && !isPlain(flags)) {
		return runFullScreen(flags, await readProfile(), (ui, app) => ui.scoresScreen(app, app.menu));
	}
	const shelf = await openShelf();
	const scores = tally(finish(readResults(shelf)));
	warnOfSkipped(shelf);
	const skipped = [...shelf.skipped].map(([file, reason]) => ({file: printable(file), reason}));
	const text = sheetsOf(scores).flatMap(sheetLines).slice(1);
	await printLines(flags.json ? [JSON.stringify({...scores, skipped}, null, 2)] : text.length > 0 ? text : [NO_SCORES]);
	return STATUS.ok;
}
