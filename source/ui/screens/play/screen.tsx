import {DEBUG_QUESTION} from '../../../engine/options.js';
import {originOf} from '../../../engine/snapshot.js';
import {type App, profileNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import type {KeyHint} from '../../components/keys.js';
import {AIMING, YES_OR_NO} from '../../controls.js';
import {moveCursor} from '../../cursor.js';
import {commandOf, type Input, type Next, QUIT, type Screen} from '../../screen.js';
import {withTasks} from '../../task.js';
import {type Action, listActions} from './actions.js';
import {captionOf, heatToDraw, tasksOf} from './advice.js';
import {stopAskingBeforeHints} from './aids.js';
import {nameKeys, pressAim, settle, withLetter} from './aim.js';
import {bannerRows, showsBanner} from './banner.js';
import {linkNote, linkWarning, rematchOf} from './friend.js';
import {FRAME_MS, nextFrame} from './motion.js';
import {PlayPage} from './page.js';
import {closingNotes, summaryOf, titleOf} from './post-game.js';
import {refresh, withHint} from './refresh.js';
import type {GameState} from './state.js';

/** How long to ignore the rest of a typed answer that ended the game, and its Enter, in milliseconds. */
const SPELLING_MS = 1000;

/** How long to ignore Enter after the turn passes at a shared keyboard, when there is no animation to wait for. */
const HANDOVER_MS = 500;

const BOARD_QUESTION = {text: DEBUG_QUESTION, answers: YES_OR_NO};

/** Spread into a state, this ends its animation and lets Enter fire again. */
const MOVE_SHOWN = {motion: undefined, isHandingOver: false};

/** Returns to this game, or to its rematch, from another screen. */
function comeBack(app: App, state: GameState): Screen {
	app.games.switchTo(rematchOf(app, state) ?? state.open);
	return follow(app, state);
}

function run(app: App, state: GameState, action: Action | undefined): Screen {
	const next = action?.run(() => comeBack(app, state)) ?? state;
	return 'element' in next ? next : playScreen(app, next);
}

function findAction(app: App, state: GameState, key: string): Action | undefined {
	return listActions(app, state).find(({hint}) => hint[0] === key);
}

/** The keys that the screen takes for itself in each mode. The rest go to the game. */
function pressScreenKey(app: App, state: GameState, input: Input): Screen | undefined {
	const {aim} = state;
	const {mode} = aim;
	const command = commandOf(input);
	if (mode.kind === 'asking') {
		const isAnswer = mode.question.answers.some(([key]) => key === command);
		if (!mode.confirms || !isAnswer || command === 'n') return undefined;
		if (command === 'a') stopAskingBeforeHints(app);
		const answered = {...state, aim: {...aim, mode: AIMING}};
		return run(app, answered, findAction(app, answered, mode.confirms));
	}
	const action = findAction(app, state, command);
	if (!action?.question) return action && run(app, state, action);
	return playScreen(app, {
		...state,
		aim: {...aim, mode: {kind: 'asking', question: action.question, confirms: command}},
	});
}

function press(app: App, before: GameState, input: Input): Next {
	const command = commandOf(input);
	const {mode, cursor, snapshot, spelling, presenter} = before.aim;
	// A slip of the hand during a click must not cut its effect short.
	if (input.name === 'drag' && !presenter.controls.mouse) return undefined;
	// At a shared keyboard, a double Enter must not fire the other player's shot.
	if (before.isHandingOver && command === 'enter') return undefined;
	if (mode.kind === 'waiting') {
		const endsWait = moveCursor(cursor, command, snapshot.grid) || ['cell', 'q', '?', 'escape'].includes(command);
		if (endsWait) return press(app, {...before, aim: {...before.aim, mode: AIMING}}, input);
		return playScreen(app, {...before, aim: {...before.aim, mode: {...mode, queued: [...mode.queued, input]}}});
	}
	const state = {...before, ...MOVE_SHOWN, aim: withLetter(settle(before.aim), input)};
	// The rest of an answer's word, such as the t of "partner", is not a key of its own.
	const taken = spelling?.startsWith(command) ? undefined : pressScreenKey(app, state, input);
	if (taken) return taken;
	const played = pressAim(state.open.match, before.aim, input);
	if (played) return playScreen(app, refresh(app, state, played));
	app.left = state;
	// Even an unbound key stops an animation, ends a half-typed answer, and may begin a location such as C10.
	const hasChanged = before.motion || spelling !== undefined || state.aim.mode !== mode;
	const common = pressCommon(app, input, () => comeBack(app, state), app.menu, snapshot);
	return common ?? (hasChanged ? playScreen(app, state) : undefined);
}

/** The screen after a task finishes. If the player was waiting for a hint, the queued keys are replayed. */
function afterWork(app: App, state: GameState): Next {
	const {mode} = state.aim;
	if (mode.kind !== 'waiting' || !state.advice.adviser?.result) return playScreen(app, state);
	let screen = playScreen(app, withHint(state));
	for (const key of mode.queued) {
		const next = screen.update(key) ?? screen;
		if (next === QUIT) return next;
		screen = next;
	}
	return screen;
}

/** The screen after the match or link changes. It switches to the rematch if one has begun. */
function follow(app: App, state: GameState): Screen {
	const rematch = rematchOf(app, state);
	return rematch ? app.enter(rematch) : playScreen(app, refresh(app, state));
}

function tick(app: App, state: GameState): Screen {
	if (!state.motion) return playScreen(app, {...state, ...MOVE_SHOWN, aim: {...state.aim, spelling: undefined}});
	const motion = nextFrame(state.motion, state.aim.snapshot);
	return playScreen(app, {...state, ...(motion ? {motion} : MOVE_SHOWN)});
}

function notesOf(app: App, state: GameState): string[] {
	const {advice, aim} = state;
	const caption = aim.mode.kind === 'waiting' ? 'Thinking...' : captionOf(advice, aim);
	return [linkNote(app, state), aim.presenter.controls.note?.(aim) ?? '', caption, ...closingNotes(app, state)];
}

/** A game being played, and its end screen. */
export function playScreen(app: App, state: GameState): Screen {
	const {open, aim, advice, postGame, motion} = state;
	const {presenter, snapshot} = aim;
	const own = presenter.customScreen?.({
		snapshot,
		play(move) {
			if (!open.match.isOver) open.match.play(move);
			return playScreen(app, {...refresh(app, state), ...MOVE_SHOWN});
		},
		pressCommon: (event, here, keys) =>
			pressCommon(app, event, here, state.cancel, {
				keys,
				rules: [{title: snapshot.game.title, lines: presenter.help.listRules(snapshot.view)}],
			}),
		aside: () => originOf(open.match.snapshot),
		notice: () => linkWarning(app, state),
		unlessOver: here => (open.match.isOver ? follow(app, state) : here()),
	});
	if (own) return own;

	const keys: KeyHint[] = [
		...listActions(app, state).flatMap(({hint, isUnlisted}) => (isUnlisted ? [] : [hint])),
		['esc', 'menu', snapshot.isOver ? 1 : 5],
		['?', 'help', snapshot.isOver ? 4 : 1],
		['q', 'quit'],
	];
	const screen: Screen = {
		element: (
			<PlayPage
				aim={aim}
				keys={nameKeys(aim, keys)}
				banner={showsBanner(app, snapshot) ? bannerRows(app.identity()) : undefined}
				notice={open.warning ?? (snapshot.turns === 0 ? profileNotice(app) : undefined)}
				question={state.offersBoard && aim.mode.kind === 'aiming' ? BOARD_QUESTION : undefined}
				notes={notesOf(app, state)}
				title={titleOf(state)}
				heat={heatToDraw(advice)}
				motion={motion}
				summary={summaryOf(state)}
			/>
		),
		isListening: true,
		timed: open.match,
		update(event) {
			// A move made by a key is already on screen by the time that it is reported.
			if (event.name === 'change')
				return snapshot.stage || snapshot !== open.match.snapshot ? follow(app, state) : undefined;
			return event.name === 'tick' ? tick(app, state) : press(app, state, event);
		},
	};
	if (motion) return {...screen, tickIn: FRAME_MS};
	if (state.isHandingOver) return {...screen, tickIn: HANDOVER_MS};
	const tickIn = snapshot.isOver && aim.spelling !== undefined ? SPELLING_MS : undefined;
	const tasks = [...tasksOf(advice), postGame.summary, postGame.standing, postGame.share];
	return withTasks({...screen, tickIn}, tasks, () => afterWork(app, state));
}
