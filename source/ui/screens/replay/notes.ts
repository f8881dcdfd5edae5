import {formatChance} from '../../heat.js';
import type {HeatMap, Reviewer} from '../../presenter.js';
import {tones} from '../../theme.js';
import {isMistake, type Judged} from '../review/review.js';
import {describeAim, describeLuck} from '../review/verdict.js';

const BAR_COLUMNS = 26;

export function progressBar(played: number, total: number): string {
	const filled = total === 0 ? 0 : Math.round((BAR_COLUMNS * played) / total);
	return tones.accent('━'.repeat(filled)) + tones.quiet('·'.repeat(BAR_COLUMNS - filled));
}

/** The review's notes on a move. `heat` is the hit chances before the move, once computed. */
export function notesOn(move: Judged, reviewer: Reviewer, heat?: HeatMap): string[] {
	const better = `${describeAim(move, reviewer)}. Better: ${tones.strong(move.best.words)} ${tones.warning('!')}`;
	const chance = heat && tones.strong(formatChance(heat[move.cell.y]?.[move.cell.x] ?? 0));
	return [
		isMistake(move) ? better : 'As good as the hint.',
		`${describeLuck(move, reviewer)}.`,
		move.remark ?? (chance ? `Its chance of a hit was ${chance}.` : ''),
	];
}
