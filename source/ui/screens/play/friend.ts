import {describeLink, YOUR_TURN} from '../../../link/status.js';
import type {AutosavedGame} from '../../../saves/autosaved-game.js';
import type {App} from '../../app.js';
import {tones} from '../../theme.js';
import {refresh} from './refresh.js';
import type {GameState} from './state.js';

/** What `x` does now, if anything: resign, or stop waiting for a friend who has gone or has yet to reveal. */
export function givingUp({games}: App, {open, aim: {snapshot}}: GameState): 'resign' | 'stop waiting' | undefined {
	if (!snapshot.isBetweenFriends || snapshot.isOver) return undefined;
	if (games.links.sessionFor(open)?.canStopWaiting) return 'stop waiting';
	return snapshot.stage === undefined || snapshot.stage === 'playing' ? 'resign' : undefined;
}

export function giveUp(app: App, state: GameState): GameState {
	const way = givingUp(app, state);
	if (way === 'resign') state.open.match.play({kind: 'resign'});
	else if (way) app.games.links.sessionFor(state.open)?.stopWaiting();
	return refresh(app, state);
}

/** How the connection of a network game stands, or what the game is held up by. */
export function linkNote({games}: App, {open, aim}: GameState): string {
	const session = games.links.sessionFor(open);
	// The status line already says whose turn it is.
	const isPlaying = session?.status === 'connected' && aim.snapshot.stage === 'playing' && !session.problem;
	if (!session || isPlaying) return '';
	const note = describeLink(session, aim.snapshot).replace(new RegExp(`^${YOUR_TURN}\\. `), '');
	return note && session.status !== 'connected' ? tones.accent(note) : note;
}

/** The link's status, if the other side is not connected. */
export function linkWarning({games}: App, {open}: GameState): string | undefined {
	const session = games.links.sessionFor(open);
	return session && session.status !== 'connected' ? describeLink(session, open.match.snapshot) : undefined;
}

/** The rematch, once both sides have agreed to one. */
export function rematchOf({games}: App, {open}: GameState): AutosavedGame | undefined {
	const latest = games.links.game;
	return latest !== open && latest?.match.record.link?.words === open.match.record.link?.words ? latest : undefined;
}
