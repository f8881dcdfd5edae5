import type {LiveGame} from '../engine/match.js';
import {remoteRecord} from '../engine/position.js';
import {Problem} from '../engine/problem.js';
import type {LinkState} from '../engine/remote.js';
import {formatCode} from './code.js';
import {Door} from './host-handshake.js';
import type {Listening} from './manager.js';
import {type Listener, publicName} from './network.js';
import {drawSecret, drawWords} from './secrets.js';
import type {Meeting, Venue} from './session.js';

const CAUSES: Readonly<Record<string, string>> = {
	EADDRINUSE: 'the port is in use',
	EACCES: 'ports below 1024 need root',
	EADDRNOTAVAIL: "that is not one of this machine's addresses",
	ENOTFOUND: 'there is no such address',
	EAI_AGAIN: 'there is no such address',
};

function linkOf({link}: LiveGame): LinkState {
	if (!link) throw new RangeError('That game is not played over a link.');
	return link;
}

function openGame(venue: Venue, game: string, terms: unknown, isFirst: boolean, link: Omit<LinkState, 'id'>): LiveGame {
	const record = remoteRecord(game, terms, {isFirst, salt: drawSecret()}, {...link, id: drawSecret()});
	if (record instanceof Problem) throw new RangeError(record.message);
	return venue.open(record);
}

/** Listens for the guest of the meeting's game, new or returning. If the game has begun and its port has gone, it takes another. */
export function hostGame(meeting: Meeting, venue: Venue): void {
	if (!meeting.game || meeting.isClosed) return;
	let [game, link] = [meeting.game, linkOf(meeting.game)];
	let listener: Listener | undefined;
	const relink = (changes: Partial<LinkState>): void => {
		link = {...link, ...changes};
		game.setLink(link);
	};
	const door = new Door({
		words: link.words,
		token: () => link.token,
		offer: () => ({id: link.id, ...game.offer(), have: game.received}),
		seat(channel, token, have) {
			if (!link.token) relink({token});
			meeting.introduce(venue.name);
			meeting.attach(channel, have);
		},
	});
	meeting.role = {
		dropped() {},
		rematch() {
			const {game: name, terms, hostStarts} = game.offer();
			game = openGame(venue, name, terms, !hostStarts, link);
			link = linkOf(game);
			// The guest calls again when its channel closes, and is offered the new game.
			meeting.begin(game);
			meeting.setStatus('opening');
		},
		close() {
			listener?.close();
			door.close();
		},
	};

	const listen = (port: number): Promise<Listener> => venue.network.listen(link.address, port, door.admit);
	const opening = link.token ? listen(link.port).catch(() => listen(0)) : listen(link.port);
	opening.then(
		opened => {
			listener = opened;
			if (meeting.isClosed) return opened.close();
			const isNew = !link.token || opened.port !== link.port;
			if (opened.port !== link.port) relink({port: opened.port});
			meeting.invitation = formatCode({...link, address: publicName(link.address)});
			return meeting.setStatus(isNew ? 'inviting' : 'dropped');
		},
		({code = '', message}: NodeJS.ErrnoException) =>
			meeting.fail(`Cannot listen on ${link.address ?? 'this machine'}: ${CAUSES[code] ?? message}.`),
	);
}

/** Deals a new game on these terms, and listens for its guest. */
export function hostNewGame(meeting: Meeting, venue: Venue, game: string, terms: object, where: Listening): void {
	meeting.begin(openGame(venue, game, terms, true, {role: 'host', words: drawWords(), ...where}));
	hostGame(meeting, venue);
}
