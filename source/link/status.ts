import type {Snapshot} from '../engine/snapshot.js';
import type {LinkSession} from './session.js';

export const YOUR_TURN = 'Your turn';

export function joinCommand({invitation = ''}: LinkSession): string {
	return `blindshot join ${invitation}`;
}

function describeRematch({status, rematch}: LinkSession, peerName: string): string {
	if (rematch.mine && rematch.theirs && status !== 'failed') return 'Starting the rematch.';
	if (status !== 'connected') return `${peerName} has left.`;
	if (rematch.mine) return `Waiting for ${peerName} to agree to a rematch.`;
	return rematch.theirs ? `${peerName} wants a rematch.` : '';
}

function describeAbsence(session: LinkSession, peerName: string): string {
	const link = session.match?.record.link;
	const dropped = `${peerName} has dropped.`;
	if (link?.via) return `${dropped} They can return with blindshot resume.`;
	if (session.status === 'inviting') return `The old port has gone. ${peerName} must run: ${joinCommand(session)}`;
	// The port may have changed at an earlier resume, without the guest ever hearing of it.
	if (session.invitation) return `${dropped} They can run blindshot resume, or: ${joinCommand(session)}`;
	if (link?.role === 'host') return `${dropped} They can return with blindshot resume.`;
	return `${dropped} Wait for them, or join again if they get a new code.`;
}

/** Whose turn it is, whom the game is waiting for, or that they have dropped. */
export function describeLink(session: LinkSession, snapshot: Snapshot): string {
	const {isOver, isMyMove, stage} = snapshot;
	const [peerName, named] = [snapshot.peerName ?? 'your friend', snapshot.peerName ?? 'Your friend'];
	// A transport may report a failed write and try again, with the session still open.
	if (session.problem && !session.isClosed) return session.problem;
	const needsCode = session.status === 'inviting' && !session.isClosed;
	if (isOver) return needsCode ? describeAbsence(session, named) : describeRematch(session, named);
	if (session.status === 'failed') return session.problem ?? '';
	if (session.status === 'opening') return `Waiting for ${peerName} to connect.`;
	// The player can still shoot. The shot is sent when the peer reconnects.
	const turn = stage === 'playing' && isMyMove ? `${YOUR_TURN}. ` : '';
	if (session.status !== 'connected') return `${turn}${describeAbsence(session, named)}`;
	if (stage === 'preparing') return isMyMove ? '' : `Waiting for ${peerName} to get ready.`;
	if (stage !== 'playing') return `Waiting for ${peerName} to reveal.`;
	return isMyMove ? YOUR_TURN : `Waiting for ${peerName}`;
}
