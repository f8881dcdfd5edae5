import {rewind} from '../../engine/record.js';
import {type GameRecord, positionOf, standingOf, titleOf} from '../../games/catalog.js';
import type {KeyHint} from '../components/page.js';
import {PANEL_MARGIN} from '../components/panel.js';
import {cursorAfter} from '../play/play.js';
import {PlayPage} from '../play/play-page.js';
import {reviewGame, reviewShot} from '../play/review.js';
import {commandOf, type Screen} from '../screen.js';
import {Task, working} from '../task.js';
import {SCREEN, tones} from '../theme.js';
import {pressCommon} from './common-keys.js';

type Replay = {readonly played: number; readonly debug: boolean; readonly isAuto: boolean};

const PACE_MS = 600;

function keysFor({isAuto}: Replay): KeyHint[] {
	return [
		['left right', 'step'],
		['home end', 'jump'],
		['a', isAuto ? 'pause' : 'play'],
		['d', 'debug'],
		['esc', 'back'],
		['q', 'quit'],
	];
}

function progressBar(played: number, total: number): string {
	const width = SCREEN.columns - PANEL_MARGIN;
	const filled = total === 0 ? 0 : Math.round((width * played) / total);
	return tones.sea('█'.repeat(filled)) + tones.quiet('·'.repeat(width - filled));
}

/** Steps through a record from its start. */
export function replayScreen(record: GameRecord, debug: boolean, back: () => Screen): Screen {
	const total = record.moves.length;
	const end = positionOf(record);
	const story = `The whole game: ${standingOf(end)}.`;
	const review = new Task(reviewGame(end));
	const shotReviews: Task<string>[] = [];

	function at(wanted: Replay): Screen {
		const played = Math.max(0, Math.min(total, wanted.played));
		const replay = {...wanted, played, isAuto: wanted.isAuto && played < total};
		const shown = rewind(record, played);
		const play = {position: positionOf(shown), cursor: cursorAfter(shown), debug: replay.debug};
		shotReviews[played] ??= new Task(reviewShot(record, played));
		const shotReview = shotReviews[played];
		const guide = {title: 'Replay', lines: [progressBar(played, total), '', story, review.result ?? '']};
		const steps: Record<string, number> = {
			right: 1,
			down: 1,
			enter: 1,
			left: -1,
			up: -1,
			backspace: -1,
			'page-down': 10,
			'page-up': -10,
			home: -total,
			end: total,
		};
		const screen: Screen = {
			element: (
				<PlayPage
					play={play}
					title={`${titleOf(record)} replay ${played}/${total}`}
					keys={keysFor(replay)}
					guide={guide}
					caption={shotReview.result}
					postscript={[review.result ?? '']}
					isWatched
				/>
			),
			timer: replay.isAuto ? {ms: PACE_MS, fire: () => at({...replay, played: played + 1})} : undefined,
			press(key) {
				const command = commandOf(key);
				const step = steps[command];
				if (step !== undefined) return at({...replay, played: played + step, isAuto: false});
				if (command === 'a') return at({...replay, played: played === total ? 0 : played, isAuto: !replay.isAuto});
				if (command === 'd') return at({...replay, debug: !replay.debug});
				return pressCommon(key, () => at({...replay, isAuto: false}), back);
			},
		};
		return working(screen, [shotReview, review], () => at(replay));
	}

	return at({played: 0, debug, isAuto: false});
}
