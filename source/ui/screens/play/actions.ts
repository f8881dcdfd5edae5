import type {App} from '../../app.js';
import type {KeyHint} from '../../components/keys.js';
import {type Question, YES_OR_NO} from '../../controls.js';
import type {Screen} from '../../screen.js';
import {hostScreen} from '../lobby/forms.js';
import {profileScreen} from '../profile/screen.js';
import {replayScreen, reviewFirst} from '../replay/screen.js';
import {askBeforeDebug, askBeforeHint, takeHint, toggleDebug, toggleMap, turnOverlayPage} from './aids.js';
import {hasBlanks, showsBanner} from './banner.js';
import {giveUp, givingUp} from './friend.js';
import {copyResult, hasNextRound, nextGame} from './post-game.js';
import type {GameState} from './state.js';

/** A key of the play screen's own. The footer and the key handler read the same list, so they always agree. */
export type Action = {
	readonly hint: KeyHint;
	/** Whether the footer leaves it out, though it works. */
	readonly isUnlisted?: boolean;
	/** What the player must confirm first. */
	readonly question?: Question;
	/** Gives the game's next state, or another screen, which returns `here`. */
	run(here: () => Screen): GameState | Screen | undefined;
};

/** The actions while the player aims. */
function aimingActions(app: App, state: GameState): (Action | undefined)[] {
	const {adviser, heat} = state.advice;
	const way = givingUp(app, state);
	return [
		way && {
			hint: ['x', way, 2],
			question: {text: way === 'resign' ? 'Resign this game?' : 'End the game without them?', answers: YES_OR_NO},
			run: () => giveUp(app, state),
		},
		adviser && {
			hint: ['t', 'hint', 3],
			question: askBeforeHint(app, state, 'Take a hint?'),
			run: () => takeHint(app, state),
		},
		heat && {
			hint: ['m', 'map', 4],
			question: askBeforeHint(app, state, 'Show the map?'),
			run: () => toggleMap(app, state),
		},
	];
}

/** The actions once the game is over. */
function endActions(app: App, state: GameState): (Action | undefined)[] {
	const {open, aim, postGame} = state;
	const {isBetweenFriends, day, debug, view} = aim.snapshot;
	const playAgain: Action['run'] = here => {
		if (!open.match.record.link) return app.start(nextGame(app, state), here);
		app.games.links.sessionFor(open)?.askForRematch();
		return state;
	};
	const openReplay = (screen: typeof replayScreen, here: () => Screen): Screen | undefined => {
		const replay = open.replay();
		return replay && screen(app, replay, debug, here);
	};
	const isRun = hasNextRound(state);
	const canReview = typeof aim.presenter.coach?.review?.(view) === 'object';
	return [
		isRun ? {hint: ['enter', 'next round'], run: playAgain} : undefined,
		{hint: ['a', isBetweenFriends ? 'rematch' : day ? 'practice' : 'play again'], isUnlisted: isRun, run: playAgain},
		postGame.share && {hint: ['c', 'copy', 2], run: () => copyResult(app, state)},
		{hint: ['r', 'replay', 2], run: here => openReplay(replayScreen, here)},
		{hint: ['v', 'review', 2], isUnlisted: !canReview, run: here => openReplay(reviewFirst, here)},
	];
}

/** The actions that work in the current mode, in the footer's order. */
export function listActions(app: App, state: GameState): Action[] {
	const {mode, snapshot} = state.aim;
	if (mode.kind !== 'aiming' && mode.kind !== 'over') return [];
	const {game, choices, isOver} = snapshot;
	const answered = {...state, offersBoard: false};
	const actions: (Action | undefined | false)[] = [
		state.offersBoard && {hint: ['y', 'yes'], isUnlisted: true, run: () => toggleDebug(app, answered)},
		state.offersBoard && {hint: ['n', 'no'], isUnlisted: true, run: () => answered},
		showsBanner(app, snapshot) && {
			hint: ['i', 'banner', 9],
			isUnlisted: !hasBlanks(app.identity()),
			run: here => profileScreen(app, here),
		},
		...(isOver ? endActions : aimingActions)(app, state),
		{
			hint: ['n', 'new game', 3],
			isUnlisted: !isOver,
			run: here => (state.open.match.record.link ? hostScreen(app, game, here) : app.setup(game, choices, here)),
		},
		snapshot.canDebug && {
			hint: ['d', 'debug', 5],
			isUnlisted: snapshot.day !== undefined || snapshot.isBetweenFriends,
			question: askBeforeDebug(app, state),
			run: () => toggleDebug(app, state),
		},
		snapshot.debug && {hint: ['s', 'more'], isUnlisted: true, run: () => turnOverlayPage(state)},
	];
	return actions.filter(action => !!action);
}
