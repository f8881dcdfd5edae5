/** Why one side may end a game unilaterally: its peer went `silent` after the last shot, `left` before it, or erred. */
export const STOP_REASONS = [
	'silent',
	'left',
	'out-of-turn',
	'illegal',
	'unreadable',
	'malformed',
	'out-of-order',
] as const;

export type StopReason = (typeof STOP_REASONS)[number];

/** A move that is not made on the board. Over a link it may be made out of turn. */
export type ControlMove =
	/** Each side's first move over a link. */
	| {readonly kind: 'name'; readonly name: string}
	| {readonly kind: 'resign'}
	/** Ends a game over a link without the other side's agreement. */
	| {readonly kind: 'stop'; readonly reason: StopReason};

/**
 * How far a game over a link has got. Once it is decided, each side reveals its layout, and then confirms that it has
 * received the other's. Only then can both be sure that they hold the same moves.
 */
export type Stage = 'preparing' | 'playing' | 'revealing' | 'confirming' | 'over';

/** Whether the game is decided, and waits only for the other side to reveal or confirm. */
export function isClosing(stage: Stage | undefined): boolean {
	return stage === 'revealing' || stage === 'confirming';
}

/** Whether a game ended without the other side's confirmation, so that they may still lack this side's last moves. */
export function isUnconfirmed({moves}: {readonly moves: readonly object[]}): boolean {
	const last = moves.at(-1) ?? {};
	return 'reason' in last && last.reason === 'silent';
}

/** What a referee adds when seat 1 is in another program, whose messages are that seat's moves. */
export type RemoteSide = {
	/** Every move to send to the other program, in order. It only grows, and replaying the record rebuilds it. */
	readonly outbox: readonly object[];
	stage(): Stage;
	peerName(): string | undefined;
};

/** What is needed to reconnect a game. It lets anyone take the seat, so it is never exported or shared. */
export type LinkState = {
	readonly role: 'host' | 'guest';
	/** Distinguishes this game from a rematch under the same code. */
	readonly id: string;
	/** The secret words of the join code. */
	readonly words: string;
	/** Where the host listens. Left out, it is this machine's loopback. */
	readonly address?: string;
	readonly port: number;
	/** The first guest's secret, with which it proves after a reconnection that the seat is its own. */
	readonly token?: string;
	/** For a game that a feature carries instead of TCP: what it needs to reconnect, under the feature's name. */
	readonly via?: Readonly<Record<string, object>>;
};
