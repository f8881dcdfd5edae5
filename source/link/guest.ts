import type {LiveGame} from '../engine/match.js';
import {remoteRecord} from '../engine/position.js';
import {Problem} from '../engine/problem.js';
import type {Channel} from './channel.js';
import type {Code} from './code.js';
import {knock, REFUSALS, type TurnedAway} from './guest-handshake.js';
import type {Offer} from './messages.js';
import {drawSecret} from './secrets.js';
import type {Meeting, Venue} from './session.js';

/** The pause between calls to a host that is not there, and to one that cut the last call short, in milliseconds. */
const [RETRY_MS, QUICK_RETRY_MS] = [1000, 100];

/** How often a new guest tries a host that keeps cutting it short. */
const FIRST_TRIES = 20;

/** Joins a host's game, or returns to the one that the meeting has. After a drop it keeps calling until the host is back. */
export function joinGame(meeting: Meeting, venue: Venue, code: Code): void {
	if (meeting.isClosed) return;
	const token = meeting.game?.link?.token ?? drawSecret();
	let calling: Channel | undefined;
	let timer: NodeJS.Timeout | undefined;
	let tries = 0;

	/** The game that the offer is of: the one in hand, or else a new one if that is wanted. */
	function gameFor({id, game: name, terms, hostStarts}: Offer): LiveGame | Problem {
		const {game} = meeting;
		if (game?.link?.id === id) return game;
		if (game && !meeting.rematch.mine) return new Problem('The host has gone on to another game.');
		const link = {role: 'guest', id, token, ...code} as const;
		const record = remoteRecord(name, terms, {isFirst: !hostStarts, salt: drawSecret()}, link);
		return record instanceof Problem ? record : venue.open(record);
	}

	function welcomed(channel: Channel, offer: Offer): void {
		const game = gameFor(offer);
		if (game instanceof Problem) {
			meeting.fail(game.message);
			return;
		}
		if (game !== meeting.game) meeting.begin(game);
		const {link} = game;
		if (link && (link.port !== code.port || link.address !== code.address))
			game.setLink({...link, address: undefined, ...code});
		// This saves the token before the host is told of it, so a kill cannot lose the seat.
		meeting.introduce(venue.name);
		channel.send({token, have: game.received});
		meeting.attach(channel, offer.have);
	}

	function mayPass(kind: TurnedAway['kind']): boolean {
		if (!meeting.game) return kind === 'cut' && ++tries < FIRST_TRIES;
		// Nobody resumes a finished game, so its host will not be back.
		return kind === 'absent' ? !meeting.game.isOver : kind !== 'barred';
	}

	function turnedAway({message, kind}: TurnedAway): void {
		if (!mayPass(kind)) {
			meeting.fail(message);
			return;
		}
		timer = setTimeout(call, kind === 'cut' ? QUICK_RETRY_MS : RETRY_MS);
		if (meeting.game && meeting.status !== 'dropped') meeting.setStatus('dropped');
	}

	function call(): void {
		calling = knock(venue.network, code, token, {welcomed, turnedAway});
	}

	meeting.role = {
		dropped() {
			timer = setTimeout(call, QUICK_RETRY_MS);
		},
		rematch() {},
		refused: why => meeting.fail(REFUSALS[why]),
		close() {
			clearTimeout(timer);
			calling?.close();
		},
	};
	call();
}
