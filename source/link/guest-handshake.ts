import * as v from 'valibot';
import {Problem} from '../engine/problem.js';
import {Channel} from './channel.js';
import type {Code} from './code.js';
import {GREETING, type Offer, PROTOCOL, REFUSAL, VERSIONED, WELCOME} from './messages.js';
import type {Network} from './network.js';
import {drawSecret, prove, sameProof} from './secrets.js';

/** Why joining failed: the connection was `cut` or `unanswered`, the game is `absent`, or the guest is `barred`. */
export class JoinError extends Problem {
	constructor(
		message: string,
		readonly kind: 'cut' | 'unanswered' | 'absent' | 'barred' = 'absent',
	) {
		super(message);
	}
}

/** The message for each reason that a host can refuse a guest. */
export const REFUSALS = {
	code: "The host does not know that code. Check it against the host's screen.",
	full: 'That game is already full: someone else has joined it.',
	moved: 'This game has been resumed in another terminal.',
} as const;

const HANDSHAKE_MS = 15_000;

function describeLoss({address = 'this machine', port}: Code, cause: string | undefined): JoinError {
	if (cause === 'ENOTFOUND' || cause === 'EAI_AGAIN')
		return new JoinError(`No machine called ${address} can be found.`);
	if (cause === 'ECONNREFUSED') {
		return new JoinError(`Nobody is listening on port ${port} of ${address}. Check that the host is still waiting.`);
	}
	const isCut = cause === undefined || cause === 'ECONNRESET' || cause === 'EPIPE';
	return new JoinError(`No game answered on port ${port} of ${address}.`, isCut ? 'cut' : 'unanswered');
}

function describeBadReply(message: unknown, {port}: Code): JoinError {
	if (v.is(REFUSAL, message))
		return new JoinError(REFUSALS[message.refused], message.refused === 'code' ? 'absent' : 'barred');
	if (!v.is(VERSIONED, message) || message.blindshot === PROTOCOL)
		return new JoinError(`What listens on port ${port} is not this game's host.`);
	const older = message.blindshot > PROTOCOL ? 'this Blindshot' : "the host's Blindshot";
	const versions = `The host speaks protocol version ${message.blindshot}, and this program version ${PROTOCOL}.`;
	return new JoinError(`${versions} Upgrade ${older}.`, 'barred');
}

export type HandshakeCallbacks = {onWelcome(channel: Channel, offer: Offer): void; onError(why: JoinError): void};

/** Connects to a host, and both sides prove that they know the code. Close the returned channel to cancel. */
export function guestHandshake(network: Network, code: Code, token: string, callbacks: HandshakeCallbacks): Channel {
	const channel = new Channel(network.connect(code.address, code.port), HANDSHAKE_MS);
	const leave = (message: unknown): void => {
		channel.close();
		callbacks.onError(describeBadReply(message, code));
	};
	channel.onLost = cause => callbacks.onError(describeLoss(code, cause));
	channel.onMessage = greeting => {
		if (!v.is(GREETING, greeting)) return leave(greeting);
		const nonce = drawSecret();
		const nonces = [greeting.nonce, nonce] as const;
		channel.onMessage = welcome => {
			const isHost = v.is(WELCOME, welcome) && sameProof(welcome.proof, prove(code.words, 'host', nonces));
			return isHost ? callbacks.onWelcome(channel, welcome.offer) : leave(welcome);
		};
		channel.send({
			blindshot: PROTOCOL,
			nonce,
			proof: prove(code.words, 'guest', nonces),
			seat: prove(token, 'seat', nonces),
		});
	};
	return channel;
}
