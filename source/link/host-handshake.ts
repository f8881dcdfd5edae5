import * as v from 'valibot';
import {Channel} from './channel.js';
import {GUEST_HELLO, type Offer, PROTOCOL, READY, type Refused} from './messages.js';
import type {Socket} from './network.js';
import {drawSecret, prove, sameProof} from './secrets.js';

/** What the door needs of the game behind it. */
export type HostedGame = {
	readonly words: string;
	/** The first guest's token, once there has been one. */
	token(): string | undefined;
	offer(): Offer;
	/** Takes a guest who knows the code and may have the seat. It holds `have` of the host's moves. */
	seat(channel: Channel, token: string, have: number): void;
};

/** The connections that may wait unproven at once. One more pushes out the oldest, so a flood cannot fill the door. */
const MAX_UNVERIFIED = 128;

const HANDSHAKE_MS = 10_000;

/** How long every knock waits for its answer after a wrong one, and for how long that goes on, in milliseconds. */
const [GUESS_DELAY_MS, THROTTLE_MS] = [1000, 60_000];

/** Lets the right guest in to a hosted game, and tells everyone else nothing about it. */
export class HostHandshake {
	private readonly unverified = new Set<Channel>();
	/** Those who know the code and have yet to take the seat. No flood pushes them out. */
	private readonly verified = new Set<Channel>();
	private throttleUntil = 0;

	constructor(private readonly game: HostedGame) {}

	/** Greets a new connection. */
	readonly admit = (socket: Socket): void => {
		const channel = new Channel(socket, HANDSHAKE_MS);
		const nonce = drawSecret();
		this.unverified.add(channel);
		const [oldest] = this.unverified;
		if (oldest && this.unverified.size > MAX_UNVERIFIED) this.dismiss(oldest);
		channel.onLost = () => this.dismiss(channel);
		channel.onMessage = message => this.answerHello(channel, nonce, message);
		channel.send({blindshot: PROTOCOL, nonce});
	};

	/** Closes every connection that has no seat. */
	close(): void {
		for (const channel of [...this.unverified, ...this.verified]) this.dismiss(channel);
	}

	private dismiss(channel: Channel, refused?: Refused): void {
		if (refused) channel.send({refused});
		channel.close();
		this.unverified.delete(channel);
		this.verified.delete(channel);
	}

	private answerHello(channel: Channel, nonce: string, hello: unknown): void {
		// One connection is one guess.
		channel.onMessage = () => this.dismiss(channel);
		if (!v.is(GUEST_HELLO, hello)) {
			this.dismiss(channel);
			return;
		}
		const nonces = [nonce, hello.nonce] as const;
		const isRight = sameProof(hello.proof, prove(this.game.words, 'guest', nonces));
		if (isRight) {
			this.unverified.delete(channel);
			this.verified.add(channel);
		} else this.throttleUntil = Date.now() + THROTTLE_MS;
		const answer = (): void => (isRight ? this.welcome(channel, nonces, hello.seat) : this.dismiss(channel, 'code'));
		// A right code waits too, or a guesser could take a moment's silence for a no.
		if (Date.now() < this.throttleUntil) setTimeout(answer, GUESS_DELAY_MS);
		else answer();
	}

	private welcome(channel: Channel, nonces: readonly [string, string], seatProof: string): void {
		const {game} = this;
		const held = game.token();
		if (held && !sameProof(seatProof, prove(held, 'seat', nonces))) {
			this.dismiss(channel, 'full');
			return;
		}
		const offer = game.offer();
		channel.onMessage = ready => {
			if (!v.is(READY, ready) || game.offer().id !== offer.id) this.dismiss(channel);
			else if ((game.token() ?? ready.token) !== ready.token) this.dismiss(channel, 'full');
			else this.seat(channel, ready.token, ready.have);
		};
		channel.send({proof: prove(game.words, 'host', nonces), offer});
	}

	private seat(channel: Channel, token: string, have: number): void {
		this.verified.delete(channel);
		// One of them may be a call that the guest has given up, whose last words would take the seat back.
		// The rest are told nothing, so they call again and hear how things stand.
		for (const other of this.verified) this.dismiss(other);
		this.game.seat(channel, token, have);
	}
}
