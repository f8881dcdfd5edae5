import * as v from 'valibot';
import {Channel} from './channel.js';
import {GUEST_HELLO, type Offer, PROTOCOL, READY, type Refused} from './messages.js';
import type {Socket} from './network.js';
import {drawSecret, prove, sameProof} from './secrets.js';

export type HostedGame = {
	readonly words: string;
	/** The first guest's token, once there has been one. */
	token(): string | undefined;
	offer(): Offer;
	isSeatTaken(): boolean;
	/** Gives the seat to an authenticated guest, who has already received `have` of the host's moves. */
	seat(channel: Channel, token: string, have: number): void;
};

/** The most unauthenticated connections at once. One more evicts the oldest, so a flood cannot block new ones. */
const MAX_UNVERIFIED = 128;

const HANDSHAKE_MS = 10_000;

/** After a wrong code: how long each reply is delayed, and how long the throttling lasts, in milliseconds. */
const [GUESS_DELAY_MS, THROTTLE_MS] = [1000, 60_000];

/** Authenticates incoming connections. Those without the code learn nothing about the game. */
export class HostHandshake {
	private readonly unverified = new Set<Channel>();
	/** Connections that have proved the code but not yet taken the seat. They are never evicted. */
	private readonly verified = new Set<Channel>();
	/** The guest's programs that have had the seat, in the order that they last took it. */
	private instances: (string | undefined)[] = [];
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
		// Allow one guess per connection.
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
		// Delay a correct code too, or an attacker could treat any delay as a rejection and not wait.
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
			else if (game.isSeatTaken() && this.isReplaced(ready.instance)) this.dismiss(channel, 'moved');
			else this.seat(channel, ready);
		};
		channel.send({proof: prove(game.words, 'host', nonces), offer});
	}

	private isReplaced(instance: string | undefined): boolean {
		return instance !== undefined && this.instances.slice(0, -1).includes(instance);
	}

	private seat(channel: Channel, {token, have, instance}: v.InferOutput<typeof READY>): void {
		this.instances = [...this.instances.filter(other => other !== instance), instance];
		this.verified.delete(channel);
		// Close the other pending connections: a late handshake on one would replace this connection.
		// They get no refusal, so a live guest reconnects and learns the current state.
		for (const other of this.verified) this.dismiss(other);
		this.game.seat(channel, token, have);
	}
}
