import type {Match} from '../engine/match.js';
import {Problem} from '../engine/problem.js';
import type {Channel} from './channel.js';
import type {Code} from './code.js';
import {guestHandshake, type JoinError, REFUSALS} from './guest-handshake.js';
import type {Offer} from './messages.js';
import {countReceived, isPeerExpected, outboxOf, remoteRecord} from './remote-player.js';
import {drawSecret} from './secrets.js';
import type {LinkDeps, LinkSession} from './session.js';

/** The delay before reconnecting, in milliseconds: normally, and after the host closed the connection. */
const [RETRY_MS, QUICK_RETRY_MS] = [1000, 100];

/** How many times a first join is tried if the host keeps closing the connection. */
const FIRST_TRIES = 20;

/** Joins a host's game, or reconnects to the session's. After a drop it retries until the host is back. */
export function joinGame(session: LinkSession, deps: LinkDeps, code: Code): void {
	if (session.isClosed) return;
	const token = session.match?.record.link?.token ?? drawSecret();
	const instance = drawSecret();
	let connecting: Channel | undefined;
	let timer: NodeJS.Timeout | undefined;
	let tries = 0;

	/** The match for the host's offer: the current one if the IDs agree, or a new one for a first game or a rematch. */
	function gameFor({id, game: name, terms, hostStarts}: Offer): Match | Problem {
		const {match} = session;
		if (match?.record.link?.id === id) return match;
		if (match && !session.rematch.mine) return new Problem('The host has gone on to another game.');
		const link = {role: 'guest', id, token, ...code} as const;
		const game = deps.games.find(game => game.name === name);
		const record = remoteRecord(game, terms, {isFirst: !hostStarts, salt: drawSecret()}, link);
		return record instanceof Problem ? record : deps.open(record);
	}

	function onWelcome(channel: Channel, offer: Offer): void {
		const match = gameFor(offer);
		if (match instanceof Problem) {
			session.fail(match.message);
			return;
		}
		if (match !== session.match) session.begin(match);
		const {link} = match.record;
		if (link && (link.port !== code.port || link.address !== code.address))
			match.setLink({...link, address: undefined, ...code});
		// This saves the token before the host is told of it, so a kill cannot lose the seat.
		session.introduce(deps.name);
		// A program that lacks some of its own side's moves cannot play on, so it must not unseat one that can.
		if (offer.have <= outboxOf(match).length) channel.send({token, have: countReceived(match), instance});
		session.attach(channel, offer.have);
	}

	function shouldRetry(kind: JoinError['kind']): boolean {
		if (!session.match) return kind === 'cut' && ++tries < FIRST_TRIES;
		return kind === 'absent' ? isPeerExpected(session.match) : kind !== 'barred';
	}

	function onError({message, kind}: JoinError): void {
		if (!shouldRetry(kind)) {
			session.fail(message);
			return;
		}
		timer = setTimeout(connect, kind === 'cut' ? QUICK_RETRY_MS : RETRY_MS);
		if (session.match && session.status !== 'dropped') session.setStatus('dropped');
	}

	function connect(): void {
		connecting = guestHandshake(deps.network, code, token, {onWelcome, onError});
	}

	session.role = {
		dropped() {
			timer = setTimeout(connect, QUICK_RETRY_MS);
		},
		rematch() {},
		refused: why => session.fail(REFUSALS[why]),
		close() {
			clearTimeout(timer);
			connecting?.close();
		},
	};
	connect();
}
