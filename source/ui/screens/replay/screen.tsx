import type {Replay} from '../../../play/replay.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {commandOf, type Screen} from '../../screen.js';
import {Task, working} from '../../task.js';
import {FRAME_MS, type Motion, nextFrame} from '../play/motion.js';
import {startPlay} from '../play/play.js';
import {ReplayPage} from './page.js';

type ReplayState = {
	readonly turn: number;
	readonly debug: boolean;
	readonly isAuto: boolean;
	readonly showsHome?: boolean;
	readonly motion?: Motion;
};

const PACE_MS = 500;

const STEPS: Readonly<Record<string, number>> = {
	right: 1,
	down: 1,
	'wheel-down': 1,
	'wheel-up': -1,
	enter: 1,
	left: -1,
	up: -1,
	backspace: -1,
	'page-down': 10,
	'page-up': -10,
	home: -Infinity,
	end: Infinity,
};

/** Steps through a record from its start. */
export function replayScreen(app: App, replay: Replay, debug: boolean, back: () => Screen): Screen {
	const total = replay.length;
	const end = replay.at(total);
	const presenter = app.presenters(end.game);
	const review = presenter.reviewGame && new Task(presenter.reviewGame(end.view));

	/** Only the turn on screen keeps its review: a half-done one holds megabytes. */
	function reviewOf(turn: number): Task<string> | undefined {
		const work = turn > 0 && presenter.reviewTurn?.(replay.at(turn - 1).view, replay.at(turn).view);
		return work ? new Task(work) : undefined;
	}

	function goTo(state: ReplayState, wanted: number): Screen {
		const turn = Math.max(0, Math.min(total, wanted));
		const motion =
			app.settings.motion && turn === state.turn + 1
				? {before: replay.at(state.turn, state.debug), frame: 0}
				: undefined;
		return show({...state, turn, motion, isAuto: state.isAuto && turn < total}, reviewOf(turn));
	}

	function show(state: ReplayState, turnReview: Task<string> | undefined): Screen {
		const {turn, isAuto, motion, showsHome} = state;
		const snapshot = replay.at(turn, state.debug);
		const paused = {...state, isAuto: false, motion: undefined};
		const screen: Screen = {
			element: (
				<ReplayPage
					play={{...startPlay(presenter, snapshot), showsHome}}
					motion={motion}
					end={end}
					isAuto={isAuto}
					review={review?.result}
					turnReview={turnReview?.result}
				/>
			),
			tickIn: isAuto ? PACE_MS : undefined,
			update(event) {
				if (event.name === 'tick' && motion) return show({...state, motion: nextFrame(motion, snapshot)}, turnReview);
				if (event.name === 'tick') return goTo(state, turn + 1);
				const command = commandOf(event);
				const step = STEPS[command];
				if (step !== undefined) return goTo(paused, turn + step);
				if (command === 'a') return goTo({...state, isAuto: !isAuto}, turn === total ? 0 : turn);
				if (command === 'd') return show({...state, debug: !state.debug, motion: undefined}, turnReview);
				if (command === 'tab') return show({...state, showsHome: !showsHome}, turnReview);
				return pressCommon(app, event, () => show(paused, turnReview), back);
			},
		};
		if (motion) return {...screen, tickIn: FRAME_MS};
		return working(screen, [turnReview, review], () => show(state, turnReview));
	}

	return show({turn: 0, debug, isAuto: false}, undefined);
}
