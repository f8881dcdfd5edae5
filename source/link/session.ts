import * as v from 'valibot';
import type {GameDefinition} from '../engine/definition.js';
import type {Match} from '../engine/match.js';
import type {GameRecord} from '../engine/record.js';
import {isClosing, type Stage, type StopReason} from '../engine/remote.js';
import {type Channel, UNREADABLE} from './channel.js';
import {PLAYING, type Refused} from './messages.js';
import type {Network} from './network.js';
import {countReceived, outboxOf, receiveMove} from './remote-player.js';

/** What carries a session's messages: a TCP connection, or whatever a feature gives in its place. */
export type Transport = Pick<Channel, 'send' | 'keepAlive' | 'close' | 'onMessage' | 'onLost'>;

export type LinkDeps = {
	readonly network: Network;
	/** The games that a host may offer. */
	readonly games: readonly GameDefinition[];
	readonly name: string;
	/** Opens a new game, which from its first move saves itself. */
	open(record: GameRecord): Match;
};

/** How the link stands. It is `opening` until the port is open or the host first answers. */
export type LinkStatus = 'opening' | 'inviting' | 'connected' | 'dropped' | 'failed';

/** How long a connected peer has to reveal, and then to confirm, in milliseconds. */
const [REVEAL_MS, CONFIRM_MS] = [30_000, 1000];

/** A wait this long for the other side's move ends with a bell, in milliseconds. */
const LONG_WAIT_MS = 10_000;

/**
 * A connection between two programs, across reconnections and rematches. It keeps their moves in sync.
 * Each side's moves are numbered, so after a drop each sends what the other lacks, and none is lost or played twice.
 */
export class LinkSession {
	status: LinkStatus = 'opening';
	isClosed = false;
	/** What went wrong, for the player. */
	problem: string | undefined;
	/** The host's code, from when its port opens until the guest is there. */
	invitation: string | undefined;
	/** What a waiting host is told above the join command, in place of the usual words. */
	prompt: string | undefined;
	rematch = {mine: false, theirs: false};
	/** The handlers that differ between host and guest. `hostGame` or `joinGame` sets them. */
	role: {dropped(): void; rematch(): void; refused?(why: Refused): void; close(): void} | undefined;
	onBell: (() => void) | undefined;
	private current: Match | undefined;
	private readonly listeners = new Set<() => void>();
	private channel: Transport | undefined;
	/** How many of this side's moves have been sent. */
	private sent = 0;
	private closing: {readonly limitMs: number; readonly timer: NodeJS.Timeout} | undefined;
	private name: string | undefined;
	private waitingSince: number | undefined;

	/** The game, once there is one. A guest has none until the host says what it is. */
	get match(): Match | undefined {
		return this.current;
	}

	/** Calls back after any change. Returns a function that unsubscribes. */
	listen(listener: () => void): () => void {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	}

	/** Makes this the session's match, and closes the previous match's channel. */
	begin(match: Match): void {
		this.detach();
		this.current = match;
		this.rematch = {mine: false, theirs: false};
		match.watch(() => this.update());
		this.watchClosing(match);
	}

	/** Sends the player's name. A rematch reuses the name from the first game, even if that game was resumed. */
	introduce(name: string): void {
		const match = this.current;
		if (match && outboxOf(match).length === 0 && !match.isOver) match.play({kind: 'name', name: this.name ?? name});
		const [first = {}] = outboxOf(match);
		this.name = 'name' in first ? String(first.name) : name;
	}

	/** Continues the game over this channel. The peer already has `peerReceived` of this side's moves. */
	attach(channel: Transport, peerReceived: number): void {
		// Tell the old connection not to reconnect, or an abandoned process would keep taking the seat back.
		this.channel?.send({refused: 'moved'});
		this.detach();
		[this.channel, this.sent] = [channel, peerReceived];
		if (peerReceived > outboxOf(this.current).length) {
			this.fail('The other side has moves that this saved game lacks, so play cannot go on from it.');
			return;
		}
		this.invitation = undefined;
		channel.onMessage = message => this.receive(message);
		channel.onLost = () => this.onDisconnected();
		channel.keepAlive();
		if (this.rematch.mine) channel.send({rematch: true});
		this.setStatus('connected');
	}

	setStatus(status: LinkStatus): void {
		this.status = status;
		this.update();
	}

	/** Asks for another game, which begins once both have asked. */
	askForRematch(): void {
		if (!this.current?.isOver || this.rematch.mine) return;
		this.rematch = {...this.rematch, mine: true};
		this.channel?.send({rematch: true});
		this.agree();
	}

	/** Whether the game is held up by a peer that has gone, or that has yet to reveal. */
	get canStopWaiting(): boolean {
		const match = this.current;
		return match?.isOver === false && (this.status !== 'connected' || isClosing(match.snapshot.stage));
	}

	/** Ends the game without the other side. If it was decided, they can still return for this side's last moves. */
	stopWaiting(): void {
		const isDecided = isClosing(this.current?.snapshot.stage);
		if (!isDecided) this.close();
		this.current?.play({kind: 'stop', reason: isDecided ? 'silent' : 'left'});
	}

	/** Closes the port and the connection. The game can still be resumed. */
	close(): void {
		this.detach();
		this.role?.close();
		this.isClosed = true;
	}

	/** Closes the session with an error that retrying would not fix. */
	fail(problem: string): void {
		this.close();
		this.problem = problem;
		this.setStatus('failed');
	}

	private detach(): void {
		this.channel?.close();
		this.channel = undefined;
		// Time spent disconnected does not count against the peer's deadline to reveal.
		this.stopClosingTimer();
	}

	private stopClosingTimer(): void {
		clearTimeout(this.closing?.timer);
		this.closing = undefined;
	}

	private onDisconnected(): void {
		this.detach();
		// The host closes the channel to start a rematch. Any other drop cancels the peer's request.
		if (!this.rematch.mine) this.rematch = {mine: false, theirs: false};
		this.setStatus('dropped');
		this.role?.dropped();
	}

	private agree(): void {
		if (this.rematch.mine && this.rematch.theirs) this.role?.rematch();
		this.update();
	}

	private receive(message: unknown): void {
		const match = this.current;
		if (!match) return;
		if (!v.is(PLAYING, message)) this.refuse(match, message === UNREADABLE ? 'unreadable' : 'malformed');
		else if ('refused' in message) this.role?.refused?.(message.refused);
		else if ('rematch' in message) {
			if (this.rematch.theirs) return;
			this.rematch = {...this.rematch, theirs: true};
			this.agree();
		} else if (match.isOver || message.n < countReceived(match)) return;
		else if (message.n === countReceived(match)) receiveMove(match, message.move);
		else this.refuse(match, 'out-of-order');
	}

	private refuse(match: Match, reason: StopReason): void {
		if (!match.isOver) match.play({kind: 'stop', reason});
		this.onDisconnected();
	}

	/** Sends any unsent moves, which have already been saved, and notifies the listeners. */
	private update(): void {
		const match = this.current;
		if (match) {
			for (const move of this.channel ? outboxOf(match).slice(this.sent) : []) {
				this.channel?.send({n: this.sent++, move: match.record.game.remote?.encode(move)});
			}
			this.watchClosing(match);
			this.watchWait(match.snapshot.isMyMove);
		}
		for (const listener of this.listeners) listener();
	}

	/**
	 * Gives a connected peer a deadline to reveal. A dropped peer has none: the player decides when to stop waiting.
	 * A confirmation cannot change the result, so it is awaited only briefly, and not at all from a dropped peer.
	 */
	private watchClosing(match: Match): void {
		const limits: Partial<Record<Stage, number>> =
			this.channel && this.status === 'connected' ? {revealing: REVEAL_MS, confirming: CONFIRM_MS} : {confirming: 0};
		const limitMs = this.isClosed ? undefined : limits[match.snapshot.stage ?? 'over'];
		if (limitMs === this.closing?.limitMs) return;
		this.stopClosingTimer();
		if (limitMs !== undefined) this.closing = {limitMs, timer: setTimeout(() => this.stopWaiting(), limitMs)};
	}

	private watchWait(isMyMove: boolean): void {
		if (isMyMove && Date.now() - (this.waitingSince ?? Infinity) >= LONG_WAIT_MS) this.onBell?.();
		this.waitingSince = isMyMove ? undefined : (this.waitingSince ?? Date.now());
	}
}
