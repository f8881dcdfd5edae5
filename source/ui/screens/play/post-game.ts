import {finish} from '../../../engine/coroutine.js';
import type {AutosavedGame} from '../../../play/autosaved-game.js';
import {isShareable, shareText} from '../../../play/share.js';
import {describeNext} from '../../../scores/daily.js';
import type {App, NewGameRequest} from '../../app.js';
import type {KeyHint} from '../../components/keys.js';
import {Task} from '../../task.js';
import {tones} from '../../theme.js';
import type {AimState} from './aim.js';
import type {GameState, PostGame} from './state.js';

/** Creates the background tasks for a finished game's end screen. */
export function postGameOf({games, launch}: App, open: AutosavedGame, {presenter, snapshot}: AimState): PostGame {
	// A game between two people at one keyboard does not count as the user's own, so it shows no rank.
	if (!snapshot.isOver || (snapshot.isBetweenFriends && !snapshot.stage)) return {};
	const comparison = presenter.compareWithSolver?.(snapshot.view);
	return {
		comparison: comparison && new Task(comparison),
		standing: new Task(games.history.standingOf(open.path, launch.dailySeed())),
		share: isShareable(snapshot) ? new Task(shareText(snapshot, open.isPractice)) : undefined,
	};
}

/** A finished game's shareable result, computed synchronously. */
export function resultOf({match: {snapshot}, isPractice}: AutosavedGame): string | undefined {
	return isShareable(snapshot) ? finish(shareText(snapshot, isPractice)) : undefined;
}

/** Copies the result, if there is one, to the clipboard of the player's own machine. */
export function copyResult(app: App, state: GameState): GameState | undefined {
	const text = state.postGame.share?.result ?? resultOf(state.open);
	if (text) app.copy(text);
	return text ? {...state, postGame: {...state.postGame, isCopied: true}} : undefined;
}

/** The heading of the daily, or of a later round in a run. */
export function titleOf({aim: {snapshot}, open, round}: GameState): string {
	if (snapshot.day) return `Daily ${open.isPractice ? 'practice' : 'board'}, ${snapshot.day} UTC`;
	return round ? `${snapshot.title}, round ${round}` : snapshot.title;
}

/** Whether the game was a win that continues a winning streak. */
export function hasNextRound({postGame}: GameState): boolean {
	return Boolean(postGame.standing?.result?.run);
}

/** Another game like this one: the daily's own board for practice, or else a new one. */
export function nextGame({launch}: App, {aim: {snapshot}, postGame}: GameState): NewGameRequest {
	const {game, choices, day} = snapshot;
	const run = postGame.standing?.result?.run;
	return {game, choices, seed: day ?? launch.drawSeed(), debug: launch.debug, round: run ? run + 1 : undefined};
}

/** The key hints for playing again and for copying the result. */
export function onwardKeys(state: GameState): KeyHint[] {
	const {isOver, isBetweenFriends, day} = state.aim.snapshot;
	if (!isOver) return [];
	const again = isBetweenFriends ? 'rematch' : day ? 'practice' : 'play again';
	const copy: KeyHint[] = state.postGame.share ? [['c', 'copy', 2]] : [];
	return [hasNextRound(state) ? ['enter', 'next round'] : ['a', again], ...copy];
}

/** Highlights a last sentence that ends in `!`. It uses no-break spaces, since Ink drops a background at a wrap. */
function highlightPraise(line: string): string {
	return line.replace(/[^. ][^.]*!$/, cheer => tones.good(` ${cheer} `.replaceAll(' ', '\u00a0')));
}

/** The notes shown before a daily game's first move, and after any game's last. */
export function closingNotes({launch}: App, {aim: {snapshot}, postGame}: GameState): string[] {
	const {comparison, standing, isCopied} = postGame;
	const isToday = snapshot.day === launch.dailySeed();
	const next = isToday && (snapshot.isOver || snapshot.turns === 0) ? [describeNext(new Date())] : [];
	return [
		...(isCopied ? [tones.accent('Copied, if your terminal allows it. It is also printed when you quit.')] : []),
		...(isToday && snapshot.turns === 0
			? ['Everyone has this board today. Your first finished game is the result.']
			: []),
		...[comparison?.result ?? '', ...(standing?.result?.lines ?? [])].map(highlightPraise),
		...next,
	];
}
