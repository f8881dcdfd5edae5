/** A move that is not about the board, and so may be made out of turn. */
export type ControlMove =
	/** Each side's first move over a link. */
	| {readonly name: string}
	| {readonly resign: true}
	/** Ends a game over a link without the other side: it went `silent` at the end, or sent what the rules forbid. */
	| {readonly stop: (typeof STOPS)[number]};

/** Why one side may end a game alone. */
export const STOPS = ['silent', 'out-of-turn', 'illegal'] as const;

/**
 * How far a game over a link has got. Once it is decided, each side reveals its layout, and then confirms that it has
 * the other's. Only then can both be sure that they hold the same moves.
 */
export type Stage = 'preparing' | 'playing' | 'revealing' | 'confirming' | 'over';

/** Whether the game is decided, and waits only for the other side's last words. */
export function isClosing(stage: Stage | undefined): boolean {
	return stage === 'revealing' || stage === 'confirming';
}

/** The part of a referee that plays against another program, whose messages are seat 1's moves. */
export type RemoteSide = {
	/** Everything that the other program must be told, in order. It only grows, and follows from the record. */
	readonly outbox: readonly object[];
	stage(): Stage;
	/** The other player's name, once it is known. */
	rival(): string | undefined;
};

/** How a game over a link finds its other side again. It is secret, so only the player's own saves hold it. */
export type LinkState = {
	readonly role: 'host' | 'guest';
	/** Tells this game from a rematch under the same code. */
	readonly id: string;
	/** The code's words. */
	readonly words: string;
	/** Where the host listens. Left out, it is this machine's loopback. */
	readonly address?: string;
	readonly port: number;
	/** What the first guest holds its seat by. */
	readonly token?: string;
};
