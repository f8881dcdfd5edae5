import {originOf} from '../../../engine/snapshot.js';
import {type App, profileNotice} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import type {KeyHint} from '../../components/keys.js';
import {moveCursor} from '../../cursor.js';
import {commandOf, type Input, type Next, QUIT, type Screen} from '../../screen.js';
import {withTasks} from '../../task.js';
import {hostScreen} from '../lobby/forms.js';
import {profileScreen} from '../profile/screen.js';
import {replayScreen, reviewFirst} from '../replay/screen.js';
import {captionOf, heatToDraw, tasksOf} from './advice.js';
import {confirmationFor, pressAid} from './aids.js';
import {pressAim, settle, withLetter} from './aim.js';
import {bannerRows, hasBlanks} from './banner.js';
import {friendKeys, linkNote, linkWarning, rematchOf} from './friend.js';
import {gameKeys, keysFor} from './keys.js';
import {FRAME_MS, nextFrame} from './motion.js';
import {PlayPage} from './page.js';
import {closingNotes, copyResult, hasNextRound, nextGame, onwardKeys, summaryOf, titleOf} from './post-game.js';
import {refresh, withHint} from './refresh.js';
import type {GameState} from './state.js';

/** How long to ignore the rest of a typed answer that ended the game, and its Enter, in milliseconds. */
const SPELLING_MS = 1000;

/** How long to ignore Enter after the turn passes at a shared keyboard, when there is no animation to wait for. */
const HANDOVER_MS = 500;

/** Spread into a state, this ends its animation and lets Enter fire again. */
const MOVE_SHOWN = {motion: undefined, isHandingOver: false};

function showsBanner({launch}: App, {aim: {snapshot}}: GameState): boolean {
	return launch.showBanner && snapshot.turns === 0 && snapshot.game.handout?.hasBanner === true;
}

function leave(app: App, state: GameState, input: Input): Next {
	const {open, aim} = state;
	const {game, choices, debug, isOver} = aim.snapshot;
	const command = commandOf(input);
	const here = (): Screen => {
		app.games.switchTo(rematchOf(app, state) ?? open);
		return follow(app, state);
	};
	const replay = command === 'r' || command === 'v' ? open.replay() : undefined;
	if (replay) return (command === 'r' ? replayScreen : reviewFirst)(app, replay, debug, here);
	if (command === 'a' && isOver && open.match.record.link) {
		app.games.links.sessionFor(open)?.askForRematch();
		return playScreen(app, state);
	}
	if ((command === 'a' && isOver) || (command === 'enter' && hasNextRound(state)))
		return app.start(nextGame(app, state), here);
	const copied = command === 'c' ? copyResult(app, state) : undefined;
	if (copied) return playScreen(app, copied);
	if (command === 'n') return open.match.record.link ? hostScreen(app, game, here) : app.setup(game, choices, here);
	if (command === 'i' && showsBanner(app, state)) return profileScreen(app, here);
	app.left = state;
	return pressCommon(app, input, here, app.menu, aim.snapshot);
}

function press(app: App, before: GameState, input: Input): Next {
	// A slip of the hand during a click must not cut its effect short.
	if (input.name === 'drag' && !before.aim.presenter.controls.mouse) return undefined;
	// At a shared keyboard, a double Enter must not fire the other player's shot.
	if (before.isHandingOver && commandOf(input) === 'enter') return undefined;
	const state = {...before, ...MOVE_SHOWN, aim: settle(before.aim), held: undefined};
	const {open, aim} = state;
	const command = commandOf(input);
	const endsWait = moveCursor(aim.cursor, command, aim.snapshot.grid) || ['cell', 'q', '?', 'escape'].includes(command);
	if (before.held && !endsWait) return playScreen(app, {...state, held: [...before.held, input]});

	// The rest of an answer's word, such as the t of "partner", is not a key of its own.
	const isSpelt = before.aim.spelling?.startsWith(command);
	const aided = isSpelt || (state.asked && command === 'q') ? undefined : pressAid(app, state, input);
	if (aided) return playScreen(app, aided);
	const played = pressAim(open.match, before.aim, input);
	if (played) return playScreen(app, refresh(app, state, played));
	// Even an unbound key stops an animation, ends a half-typed answer, and may begin a location such as C10.
	const marked = {...state, aim: withLetter(aim, input)};
	const hasChanged =
		before.motion || before.aim.spelling !== undefined || marked.aim.isAfterLetter !== aim.isAfterLetter;
	return leave(app, state, input) ?? (hasChanged ? playScreen(app, marked) : undefined);
}

/** The screen after a task finishes. If the player was waiting for a hint, the queued keys are replayed. */
function afterWork(app: App, state: GameState): Next {
	if (!state.held || !state.advice.adviser?.result) return playScreen(app, state);
	let screen = playScreen(app, withHint(state));
	for (const key of state.held) {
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
	const {held, advice, aim} = state;
	const caption = held ? 'Thinking...' : captionOf(advice, aim);
	return [linkNote(app, state), aim.presenter.controls.note?.(aim) ?? '', caption, ...closingNotes(app, state)];
}

/** A game being played, and its end screen. */
export function playScreen(app: App, state: GameState): Screen {
	const {open, aim, advice, postGame, motion, asked} = state;
	const {presenter, snapshot} = aim;
	const own = presenter.customScreen?.({
		snapshot,
		play(move) {
			if (!open.match.isOver) open.match.play(move);
			return playScreen(app, {...refresh(app, state), ...MOVE_SHOWN});
		},
		pressCommon: (event, here) => pressCommon(app, event, here, state.cancel, snapshot),
		aside: () => originOf(open.match.snapshot),
		notice: () => linkWarning(app, state),
		unlessOver: here => (open.match.isOver ? follow(app, state) : here()),
	});
	if (own) return own;

	const identity = showsBanner(app, state) ? app.identity() : undefined;
	const offer: KeyHint[] = identity && hasBlanks(identity) ? [['i', 'banner', 9]] : [];
	const asking = asked && confirmationFor(app, state, asked);
	const screen: Screen = {
		element: (
			<PlayPage
				aim={aim}
				keys={
					asking
						? [...asking.answers, ['q', 'quit']]
						: keysFor(aim, [...offer, ...friendKeys(app, state), ...onwardKeys(state), ...gameKeys(aim)])
				}
				banner={identity && bannerRows(identity)}
				notice={open.warning ?? (snapshot.turns === 0 ? profileNotice(app) : undefined)}
				notes={notesOf(app, state)}
				title={titleOf(state)}
				asking={asking}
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
