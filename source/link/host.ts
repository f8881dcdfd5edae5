import type {GameDefinition} from '../engine/definition.js';
import type {Match} from '../engine/match.js';
import {Problem} from '../engine/problem.js';
import type {LinkState} from '../engine/remote.js';
import {formatCode, type Listening} from './code.js';
import {HostHandshake} from './host-handshake.js';
import {type Listener, publicName} from './network.js';
import {countReceived, remoteRecord} from './remote-player.js';
import {drawSecret, drawWords} from './secrets.js';
import type {LinkDeps, LinkSession} from './session.js';

const CAUSES: Readonly<Record<string, string>> = {
	EADDRINUSE: 'the port is in use',
	EACCES: 'ports below 1024 need root',
	EADDRNOTAVAIL: "that is not one of this machine's addresses",
	ENOTFOUND: 'there is no such address',
	EAI_AGAIN: 'there is no such address',
};

function linkOf({record: {link}}: Match): LinkState {
	if (!link) throw new RangeError('That game is not played over a link.');
	return link;
}

function offerOf({record: {game, options}}: Match): {game: string; terms: unknown; hostStarts: boolean} {
	return {game: game.name, terms: undefined, hostStarts: true, ...game.remote?.offerOf(options)};
}

function openGame(
	deps: LinkDeps,
	game: GameDefinition,
	terms: unknown,
	isFirst: boolean,
	link: Omit<LinkState, 'id'>,
): Match {
	const record = remoteRecord(game, terms, {isFirst, salt: drawSecret()}, {...link, id: drawSecret()});
	if (record instanceof Problem) throw new RangeError(record.message);
	return deps.open(record);
}

/** Listens for the session's guest. If a resumed game's port is no longer free, it listens on another. */
export function hostGame(session: LinkSession, deps: LinkDeps): void {
	if (!session.match || session.isClosed) return;
	let [match, link] = [session.match, linkOf(session.match)];
	let listener: Listener | undefined;
	const relink = (changes: Partial<LinkState>): void => {
		link = {...link, ...changes};
		match.setLink(link);
	};
	const handshake = new HostHandshake({
		words: link.words,
		token: () => link.token,
		offer: () => ({id: link.id, ...offerOf(match), have: countReceived(match)}),
		isSeatTaken: () => session.status === 'connected',
		seat(channel, token, have) {
			if (!link.token) relink({token});
			session.introduce(deps.name);
			session.attach(channel, have);
		},
	});
	session.role = {
		dropped() {},
		rematch() {
			const {terms, hostStarts} = offerOf(match);
			match = openGame(deps, match.record.game, terms, !hostStarts, link);
			link = linkOf(match);
			// `begin` closes the channel, so the guest reconnects and is offered the new game.
			session.begin(match);
			session.setStatus('opening');
		},
		close() {
			listener?.close();
			handshake.close();
		},
	};

	const listen = (port: number): Promise<Listener> => deps.network.listen(link.address, port, handshake.admit);
	const opening = link.token ? listen(link.port).catch(() => listen(0)) : listen(link.port);
	opening.then(
		opened => {
			listener = opened;
			if (session.isClosed) return opened.close();
			const isNew = !link.token || opened.port !== link.port;
			if (opened.port !== link.port) relink({port: opened.port});
			session.invitation = formatCode({...link, address: publicName(link.address)});
			return session.setStatus(isNew ? 'inviting' : 'dropped');
		},
		({code = '', message}: NodeJS.ErrnoException) =>
			session.fail(`Cannot listen on ${link.address ?? 'this machine'}: ${CAUSES[code] ?? message}.`),
	);
}

/** Deals a new game on these terms, and listens for its guest. */
export function hostNewGame(
	session: LinkSession,
	deps: LinkDeps,
	game: GameDefinition,
	terms: object,
	where: Listening,
): void {
	session.begin(openGame(deps, game, terms, true, {role: 'host', words: drawWords(), ...where}));
	hostGame(session, deps);
}
