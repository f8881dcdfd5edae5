import type {Replay} from '../../../engine/replay.js';
import type {Snapshot} from '../../../engine/snapshot.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import {heatTasks, latestHeat} from '../../heat.js';
import type {Help} from '../../help.js';
import type {HeatMap, ScreenPresenter} from '../../presenter.js';
import {commandOf, type Input, isInput, type Next, type Screen} from '../../screen.js';
import {Task, withTasks} from '../../task.js';
import {startAim} from '../play/aim.js';
import {FRAME_MS, type Motion, nextFrame} from '../play/motion.js';
import {describeProgress, lessonsOf, NO_MISTAKES, type Review, startReview} from '../review/review.js';
import {reviewScreen} from '../review/screen.js';
import {ReplayPage} from './page.js';

/** What stays the same while a record is watched. */
type ReplayContext = {
	readonly app: App;
	readonly replay: Replay;
	readonly presenter: ScreenPresenter;
	readonly review: Review;
	readonly comparison?: Task<string>;
	readonly hasHeat: boolean;
	back(): Screen;
	/** The review, if the replay was opened from it. */
	toReview?(): Screen;
};

type ReplayState = {
	readonly turn: number;
	readonly debug: boolean;
	readonly overlayPage?: number;
	/** Cached, so that the board is not drawn again after each background task. */
	readonly snapshot: Snapshot;
	readonly isAuto?: boolean;
	readonly showsHome?: boolean;
	readonly motion?: Motion;
	/** The chances before the turn's move. Only the turn on screen keeps them: a half-done map holds megabytes. */
	readonly heat?: readonly Task<HeatMap>[];
	/** The last turn's map, which stays until this one's is ready, so that it does not blink. */
	readonly staleHeat?: HeatMap;
	readonly isHeatShown?: boolean;
	/** Whether `n` is waiting for the review to finish. */
	readonly isSeeking?: boolean;
	readonly remark?: string;
};

const HELP: Help = {
	keys: [
		['left, right', 'step a turn'],
		['pgup, pgdn', 'step ten turns'],
		['home, end', 'first or last turn'],
		['a', 'play, or pause'],
		['n, v', 'costly move, review'],
		['m, d', 'heat map, debug'],
		['tab', 'the board not shown'],
	],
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

function createContext(app: App, replay: Replay, back: () => Screen): ReplayContext {
	const end = replay.at(replay.length);
	const presenter = app.presenters(end.game);
	const review = startReview(presenter, replay, end);
	const comparison = presenter.coach?.compareWithSolver && new Task(presenter.coach.compareWithSolver(end.view));
	// A game between friends that cannot be reviewed gets no heat map: it may hold false answers or switch seats.
	const hasHeat =
		presenter.coach?.mapChances?.(end.view) !== undefined && (!end.isBetweenFriends || review.tasks.length > 0);
	return {app, replay, presenter, review, comparison, hasHeat, back};
}

function goTo(context: ReplayContext, state: Omit<ReplayState, 'snapshot'>, wanted: number): Screen {
	const {app, replay, presenter, hasHeat} = context;
	const turn = Math.max(0, Math.min(replay.length, wanted));
	const isStep = app.settings.motion && turn === state.turn + 1;
	return screenOf(context, {
		...state,
		turn,
		snapshot: replay.at(turn, state.debug),
		isAuto: state.isAuto && turn < replay.length,
		motion: isStep ? {before: replay.at(state.turn, state.debug), frame: 0} : undefined,
		heat: hasHeat ? heatTasks(presenter, replay.at(Math.max(0, turn - 1)).view) : [],
		staleHeat: latestHeat(state.heat) ?? state.staleHeat,
	});
}

/** Jumps to the next of the review's lessons, wrapping around. It waits for the review to finish first. */
function seek(context: ReplayContext, state: ReplayState): Screen {
	const {reviewer} = context.review;
	const progress = describeProgress(context.review);
	if (progress) return screenOf(context, {...state, isSeeking: true, remark: progress});
	const inOrder = lessonsOf(context.review)
		.map(move => move.turn)
		.sort((a, b) => a - b);
	const next = inOrder.find(turn => turn > state.turn) ?? inOrder[0];
	const found = {...state, isSeeking: false};
	if (next !== undefined) return goTo(context, {...found, remark: undefined}, next);
	return screenOf(context, {...found, remark: typeof reviewer === 'string' ? reviewer : NO_MISTAKES});
}

function press(context: ReplayContext, before: ReplayState, input: Input): Next {
	const {app, replay, review} = context;
	const state = {...before, isSeeking: false, remark: undefined};
	const paused = {...state, isAuto: false, motion: undefined};
	const here = (): Screen => screenOf(context, paused);
	const command = commandOf(input);
	const step = STEPS[command];
	if (step !== undefined) return goTo(context, paused, state.turn + step);
	if (command === 'a')
		return goTo(context, {...state, isAuto: !state.isAuto}, state.turn < replay.length ? state.turn : 0);
	if (command === 'd') {
		const debug = !state.debug;
		return screenOf(context, {...state, debug, snapshot: replay.at(state.turn, debug), motion: undefined});
	}
	if (command === 's') return screenOf(context, {...state, overlayPage: (state.overlayPage ?? 0) + 1});
	if (command === 'tab') return screenOf(context, {...state, showsHome: !state.showsHome});
	if (command === 'm' && context.hasHeat) return screenOf(context, {...state, isHeatShown: !state.isHeatShown});
	if (command === 'n') return seek(context, paused);
	if (command !== 'v') return pressCommon(app, input, here, context.back, HELP);
	return context.toReview?.() ?? reviewScreen(app, review, {watch: turn => goTo(context, paused, turn), back: here});
}

function screenOf(context: ReplayContext, state: ReplayState): Screen {
	const {presenter, review, comparison, hasHeat} = context;
	const {turn, snapshot, isAuto = false, motion, heat = [], isHeatShown = false, showsHome, overlayPage} = state;
	const screen: Screen = {
		element: (
			<ReplayPage
				aim={{...startAim(presenter, snapshot), showsHome, overlayPage}}
				{...{review, isAuto, motion}}
				comparison={comparison?.result}
				remark={state.remark}
				heat={latestHeat(heat)}
				map={isHeatShown ? (latestHeat(heat) ?? state.staleHeat) : undefined}
				hasMap={hasHeat}
			/>
		),
		tickIn: isAuto ? PACE_MS : undefined,
		update(event) {
			if (isInput(event)) return press(context, state, event);
			if (motion) return screenOf(context, {...state, motion: nextFrame(motion, snapshot)});
			return isAuto ? goTo(context, state, turn + 1) : undefined;
		},
	};
	if (motion) return {...screen, tickIn: FRAME_MS};
	if (state.isSeeking) return withTasks(screen, review.tasks, () => seek(context, state));
	const judged = review.tasks[turn - 1];
	return withTasks(screen, [judged, ...(judged || isHeatShown ? heat : []), comparison], () =>
		screenOf(context, state),
	);
}

export function replayScreen(app: App, replay: Replay, debug: boolean, back: () => Screen): Screen {
	return goTo(createContext(app, replay, back), {turn: 0, debug}, 0);
}

/** Opens a record's review directly. Leaving a replay that is opened from it returns to the review. */
export function reviewFirst(app: App, replay: Replay, debug: boolean, back: () => Screen): Screen {
	const context = createContext(app, replay, back);
	const watch = (turn: number, here: () => Screen): Screen =>
		goTo({...context, back: here, toReview: here}, {turn, debug}, turn);
	return reviewScreen(app, context.review, {watch, back});
}
