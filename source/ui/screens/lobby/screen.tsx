import type {LinkSession} from '../../../link/session.js';
import {joinCommand} from '../../../link/status.js';
import type {App} from '../../app.js';
import {pressCommon} from '../../common-keys.js';
import type {KeyHint} from '../../components/keys.js';
import {commandOf, type Screen} from '../../screen.js';
import {tones} from '../../theme.js';
import {LobbyPage} from './page.js';

/** Where the join command may wrap: after a space or a hyphen, or before the address, but not inside it. */
const BREAKS = /(?<=^[^@]*[ -])|(?=@)/;

function linesFor(session: LinkSession, isCopied: boolean): (string | string[])[] {
	if (session.status === 'failed') return [tones.bad(session.problem ?? '')];
	if (session.status !== 'inviting') return ['Connecting...'];
	if (session.prompt) return [session.prompt, tones.accent(joinCommand(session))];
	const isNear = /^(127\.[\d.]+|::1|localhost)$/.test(session.match?.record.link?.address ?? 'localhost');
	const where = isNear ? 'from their own login on this machine' : 'on any machine that can reach this one';
	return [
		`Ask your friend to run this ${where}:`,
		joinCommand(session)
			.split(BREAKS)
			.map(part => tones.accent(part)),
		isCopied ? 'Copied, if your terminal allows it.' : `Waiting for them to join ${session.match?.snapshot.title}.`,
	];
}

/** Waits for the other side to connect, then opens the game. Going back closes the link. */
export function lobbyScreen(app: App, session: LinkSession, back: () => Screen): Screen {
	const {links} = app.games;
	const here = (): Screen => (links.game ? app.enter(links.game) : waiting());
	const leave = (): Screen => {
		links.close();
		return back();
	};
	const keys: KeyHint[] = [['c', 'copy']];
	const waiting = (isCopied = false): Screen => ({
		element: (
			<LobbyPage
				title="Play a friend"
				lines={linesFor(session, isCopied)}
				logoTiles={app.logoTiles}
				keys={session.status === 'inviting' ? keys : []}
			/>
		),
		update(event) {
			if (event.name === 'change' || event.name === 'tick') return here();
			if (commandOf(event) !== 'c' || session.status !== 'inviting')
				return pressCommon(app, event, here, leave, {keys});
			app.copy(joinCommand(session));
			return waiting(true);
		},
		isListening: true,
		tickIn: links.game ? 'now' : undefined,
	});
	return waiting();
}
