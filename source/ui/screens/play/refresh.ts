import type {AutosavedGame} from '../../../saves/autosaved-game.js';
import type {App} from '../../app.js';
import {AIMING, aimAt} from '../../controls.js';
import type {Hint} from '../../presenter.js';
import type {Screen} from '../../screen.js';
import {adviceFor} from './advice.js';
import {type AimState, startAim, withSnapshot} from './aim.js';
import {postGameOf} from './post-game.js';
import type {GameState} from './state.js';

function showing(state: GameState, hint: Hint, isLesson = false): GameState {
	const aim = {...aimAt(state.aim, hint.cell), draft: hint.draft ?? state.aim.draft};
	return {...state, aim, advice: {...state.advice, hint, isLesson}};
}

function withLesson(state: GameState): GameState {
	const {presenter, snapshot} = state.aim;
	const lesson = state.isLearning && !snapshot.isOver && presenter.coach?.teach?.(snapshot.view);
	return lesson ? showing(state, lesson, true) : state;
}

export function startState(app: App, open: AutosavedGame, cancel: () => Screen): GameState {
	const {snapshot} = open.match;
	const aim = startAim(app.presenters(snapshot.game), snapshot);
	const isLearning = aim.presenter.coach?.teach && app.games.history.finished(snapshot.game).next().done;
	const postGame = postGameOf(app, open, aim);
	return withLesson({open, aim, advice: adviceFor(aim), postGame, isLearning, keepsDebug: snapshot.debug, cancel});
}

/** Syncs the screen's state with the match, and starts the animation if there is a new move. */
export function refresh(app: App, before: GameState, changed: AimState = before.aim): GameState {
	// Aiming, firing or using an aid answers the question about the board.
	const state = {
		...before,
		offersBoard: before.offersBoard && changed === before.aim && !before.open.match.snapshot.debug,
	};
	const {open} = state;
	const {snapshot} = open.match;
	// At a shared keyboard, each seat has a cursor of its own.
	const isSameSeat = snapshot.seat === state.aim.snapshot.seat;
	const aim = isSameSeat ? withSnapshot(changed, snapshot) : startAim(changed.presenter, snapshot);
	if (aim.snapshot.moves === state.aim.snapshot.moves) return {...state, aim};
	const motion = app.settings.motion ? {before: state.motion?.before ?? state.aim.snapshot, frame: 0} : undefined;
	// Clear the remark after the opponent's move, since one such as "not your turn" may no longer be true.
	const remark = changed === state.aim ? undefined : aim.remark;
	// A hint's draft goes when the hint does.
	const draft = aim.draft === state.advice.hint?.draft ? undefined : aim.draft;
	return withLesson({
		...state,
		aim: {...aim, remark, draft},
		motion,
		isHandingOver: !isSameSeat,
		advice: adviceFor(aim, state.advice),
		postGame: postGameOf(app, open, aim),
	});
}

/** The state after `t`. The cursor moves to the suggested cell at once, or else as soon as it is known. */
export function withHint(state: GameState): GameState {
	const {aim, advice} = state;
	advice.adviser?.advance();
	const hint = advice.adviser?.result?.(aim.cursor, aim.draft);
	if (!hint) return {...state, aim: {...aim, mode: {kind: 'waiting', queued: []}}};
	return showing({...state, aim: {...aim, mode: AIMING}}, hint);
}
