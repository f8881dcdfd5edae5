import type {Meeting} from '../../../link/session.js';
import {joinCommand} from '../../../link/status.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import type {Screen} from '../../screen.js';
import {tones} from '../../theme.js';
import {LobbyPage} from './page.js';

function linesFor(meeting: Meeting): string[] {
	if (meeting.status === 'failed') return [tones.bad(meeting.problem ?? '')];
	if (meeting.status !== 'inviting') return ['Connecting...'];
	const isNear = /^(127\.[\d.]+|::1|localhost)$/.test(meeting.game?.link?.address ?? 'localhost');
	const where = isNear ? 'from their own login on this machine' : 'on any machine that can reach this one';
	return [
		`Ask your friend to run this ${where}:`,
		tones.accent(joinCommand(meeting)),
		`Waiting for them to join ${meeting.game?.snapshot.title}.`,
	];
}

/** Waits for a guest or a host, and gives the game once they have met. Going back closes the link. */
export function lobbyScreen(app: App, meeting: Meeting, back: () => Screen): Screen {
	const {meetings} = app.games;
	const here = (): Screen => (meetings.game ? app.enter(meetings.game) : waiting());
	const leave = (): Screen => {
		meetings.close();
		return back();
	};
	const waiting = (): Screen => ({
		element: <LobbyPage title="Play a friend" lines={linesFor(meeting)} emblem={app.emblem} />,
		update: event => (event.name === 'change' || event.name === 'tick' ? here() : pressCommon(app, event, here, leave)),
		isListening: true,
		tickIn: meetings.game ? 'now' : undefined,
	});
	return waiting();
}
