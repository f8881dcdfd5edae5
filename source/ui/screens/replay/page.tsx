import type {ReactNode} from 'react';
import {EXIT_KEYS, type KeyHint} from '../../components/keys.js';
import {formatChance} from '../../heat.js';
import type {HeatMap, Reviewer} from '../../presenter.js';
import {tones} from '../../theme.js';
import type {AimState} from '../play/aim.js';
import type {Motion} from '../play/motion.js';
import {PlayPage} from '../play/page.js';
import {amountOf, isMistake, type Judged, type Review, titleOf} from '../review/review.js';

const BAR_COLUMNS = 26;

function progressBar(played: number, total: number): string {
	const filled = total === 0 ? 0 : Math.round((BAR_COLUMNS * played) / total);
	return tones.accent('━'.repeat(filled)) + tones.quiet('·'.repeat(BAR_COLUMNS - filled));
}

/** The review's notes on a move. `heat` is the hit chances before the move, once computed. */
function notesOn(move: Judged, reviewer: Reviewer, heat?: HeatMap): string[] {
	const better = `Better: ${tones.strong(move.best.words)} ${tones.warning('!')}`;
	const chance = heat && tones.strong(formatChance(heat[move.cell.y]?.[move.cell.x] ?? 0));
	return [
		...(isMistake(move.cost)
			? [`${move.mistake}: ${amountOf(move.cost, reviewer)} lost.`, better]
			: ['As good as the hint.']),
		move.remark ?? (chance ? `This shot's chance was ${chance}.` : ''),
	];
}

type ReplayPageProps = {
	readonly aim: AimState;
	readonly review: Review;
	readonly isAuto: boolean;
	readonly motion?: Motion;
	/** A sentence on the whole game, for its first and last turns. */
	readonly comparison?: string;
	/** Feedback on the last key. */
	readonly remark?: string;
	/** The chances before the turn's move, once they are known. */
	readonly heat?: HeatMap;
	/** The heat map to draw now, and whether this game has one at all. */
	readonly map?: HeatMap;
	readonly hasMap: boolean;
};

function keysOf({review, isAuto, hasMap}: ReplayPageProps): KeyHint[] {
	const keys: (KeyHint | false)[] = [
		['left', 'back', 3],
		['right', 'step', 1],
		['end', 'jump', 8],
		['a', isAuto ? 'pause' : 'play', 6],
		review.tasks.length > 0 && ['n', 'lesson', 4],
		hasMap && ['m', 'map', 5],
		review.tasks.length > 0 && ['v', 'review', 2],
		['d', 'debug', 7],
	];
	return [...keys.filter(key => key !== false), ...EXIT_KEYS];
}

/** One turn of a record, with how far along it is and what the review says of it. */
export function ReplayPage(props: ReplayPageProps): ReactNode {
	const {aim, review, motion, comparison = '', remark, heat, map} = props;
	const {end, reviewer, tasks} = review;
	const {turns} = aim.snapshot;
	const [move] = tasks[turns - 1]?.result ?? [];
	const notes = [
		remark ? tones.accent(remark) : progressBar(turns, end.turns),
		turns === 0 ? `The whole game: ${end.standing}.` : '',
		...(move && typeof reviewer !== 'string' ? notesOn(move, reviewer, heat) : []),
		turns === 0 || turns === end.turns ? comparison : '',
	];
	return (
		<PlayPage
			aim={aim}
			title={`${titleOf(end)} replay ${turns}/${end.turns}`}
			keys={keysOf(props)}
			notes={notes}
			heat={map}
			better={move && isMistake(move.cost) ? move.best.cell : undefined}
			motion={motion}
			isWatched
		/>
	);
}
