import type {ReactNode} from 'react';
import type {Snapshot} from '../../../play/snapshot.js';
import type {KeyHint} from '../../components/page.js';
import {PANEL_MARGIN} from '../../components/panel.js';
import {SCREEN, tones} from '../../theme.js';
import {PlayPage} from '../play/page.js';
import type {Play} from '../play/play.js';

type ReplayPageProps = {
	readonly play: Play;
	/** The record's last moment. */
	readonly end: Snapshot;
	readonly isAuto: boolean;
	readonly review: string;
	readonly turnReview?: string;
};

function progressBar(played: number, total: number): string {
	const width = SCREEN.columns - PANEL_MARGIN;
	const filled = total === 0 ? 0 : Math.round((width * played) / total);
	return tones.sea('█'.repeat(filled)) + tones.quiet('·'.repeat(width - filled));
}

/** One turn of a record, with how far along it is. */
export function ReplayPage({play, end, isAuto, review, turnReview}: ReplayPageProps): ReactNode {
	const {turns} = play.snapshot;
	const keys: KeyHint[] = [
		['left right', 'step'],
		['home end', 'jump'],
		['a', isAuto ? 'pause' : 'play'],
		['d', 'debug'],
		['esc', 'back'],
		['q', 'quit'],
	];
	return (
		<PlayPage
			play={play}
			title={`${end.title} replay ${turns}/${end.turns}`}
			keys={keys}
			guide={{title: 'Replay', lines: [progressBar(turns, end.turns), '', `The whole game: ${end.standing}.`, review]}}
			caption={turnReview}
			postscript={[review]}
			isWatched
		/>
	);
}
