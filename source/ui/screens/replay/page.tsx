import type {ReactNode} from 'react';
import type {Snapshot} from '../../../play/snapshot.js';
import {type KeyHint, WAYS_OUT} from '../../components/keys.js';
import {tones} from '../../theme.js';
import type {Motion} from '../play/motion.js';
import {PlayPage} from '../play/page.js';
import type {Play} from '../play/play.js';

type ReplayPageProps = {
	readonly play: Play;
	/** The record's last moment. */
	readonly end: Snapshot;
	readonly isAuto: boolean;
	readonly motion?: Motion;
	readonly review?: string;
	readonly turnReview?: string;
};

const BAR_COLUMNS = 26;

function progressBar(played: number, total: number): string {
	const filled = total === 0 ? 0 : Math.round((BAR_COLUMNS * played) / total);
	return tones.accent('━'.repeat(filled)) + tones.quiet('·'.repeat(BAR_COLUMNS - filled));
}

/** One turn of a record, with how far along it is. */
export function ReplayPage({play, end, isAuto, motion, review = '', turnReview = ''}: ReplayPageProps): ReactNode {
	const {turns} = play.snapshot;
	const keys: KeyHint[] = [
		['left', 'back', 2],
		['right', 'step', 1],
		['end', 'jump', 5],
		['a', isAuto ? 'pause' : 'play', 3],
		['d', 'debug', 4],
		...WAYS_OUT,
	];
	const story = turns === 0 ? [`The whole game: ${end.standing}.`] : [];
	const notes = [progressBar(turns, end.turns), ...story, turnReview, turns === 0 || turns === end.turns ? review : ''];
	return (
		<PlayPage
			play={play}
			title={`${end.title} replay ${turns}/${end.turns}`}
			keys={keys}
			notes={notes}
			motion={motion}
			isWatched
		/>
	);
}
