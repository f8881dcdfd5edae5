import {type Coroutine, finish} from '../../../engine/coroutine.js';
import {dailyNameOf} from '../../../engine/definition.js';
import type {AutosavedGame} from '../../../saves/autosaved-game.js';
import {nextDailyTime} from '../../../saves/scores/daily.js';
import {isShareable, shareText} from '../../../saves/share.js';
import type {App, NewGameRequest} from '../../app.js';
import type {Summary} from '../../presenter.js';
import {Task} from '../../task.js';
import {tones} from '../../theme.js';
import type {AimState} from './aim.js';
import type {GameState, PostGame} from './state.js';

function shareOf(app: App, open: AutosavedGame): Coroutine<string> {
	return shareText(open, app.games.history, app.launch.dailySeed(), app.isAscii);
}

/** Creates the background tasks for a finished game's end screen. */
export function postGameOf(app: App, open: AutosavedGame, {presenter, snapshot}: AimState): PostGame {
	// A game between two people at one keyboard does not count as the user's own, so it shows no rank.
	if (!snapshot.isOver || (snapshot.isBetweenFriends && !snapshot.stage)) return {};
	const summary = snapshot.wasDebugged ? undefined : presenter.coach?.summarize?.(snapshot.view);
	return {
		summary: summary && new Task(summary),
		standing: new Task(app.games.history.standingOf(open.path, app.launch.dailySeed())),
		share: isShareable(snapshot) ? new Task(shareOf(app, open)) : undefined,
	};
}

/** What is known so far of how a finished game was played, and how it ranks. */
export function summaryOf({postGame: {summary, standing}}: GameState): Summary {
	return [...(summary?.result ?? []), ...(standing?.result?.facts ?? [])];
}

/** A finished game's shareable result, computed synchronously. */
export function resultOf(app: App, open: AutosavedGame): string | undefined {
	return isShareable(open.match.snapshot) ? finish(shareOf(app, open)) : undefined;
}

/** Copies the result, if there is one, to the clipboard of the player's own machine. */
export function copyResult(app: App, state: GameState): GameState | undefined {
	const text = state.postGame.share?.result ?? resultOf(app, state.open);
	if (text) app.copy(text);
	return text ? {...state, postGame: {...state.postGame, isCopied: true}} : undefined;
}

/** The heading of the daily, or of a later round in a run. */
export function titleOf({aim: {snapshot}, open, round}: GameState): string {
	if (snapshot.day) return `Daily ${dailyNameOf(snapshot.game)}${open.isPractice ? ', practice' : ''}`;
	return round ? `${snapshot.title}, round ${round}` : snapshot.title;
}

/** Whether the game was a win that continues a winning streak. */
export function hasNextRound({postGame}: GameState): boolean {
	return Boolean(postGame.standing?.result?.run);
}

/** Another game like this one: the daily's own board for practice, or else a new one. */
export function nextGame({launch}: App, {aim: {snapshot}, postGame, keepsDebug}: GameState): NewGameRequest {
	const {game, choices, day} = snapshot;
	const run = postGame.standing?.result?.run;
	return {game, choices, seed: day ?? launch.drawSeed(), debug: keepsDebug, round: run ? run + 1 : undefined};
}

/** The notes shown before a daily game's first move, and after any game's last. */
export function closingNotes({launch}: App, {aim: {snapshot}, postGame, open}: GameState): string[] {
	if (postGame.isCopied) return [tones.accent('Copied. It is also printed when you quit.')];
	if (snapshot.day !== launch.dailySeed()) return [...snapshot.remarks];
	if (snapshot.isOver) return [`Next ${dailyNameOf(snapshot.game)} at ${nextDailyTime(new Date())}`];
	return snapshot.moves === 0 && !open.isPractice
		? ['Everyone has this one today, and your first finished game counts.']
		: [];
}
