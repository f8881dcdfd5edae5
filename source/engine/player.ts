/** Whoever fills a seat: the keyboard, a built-in level, or another program. */
export type Player<Move = object, View = unknown> = {
	/**
	 * Called when it is the player's turn, with all that their seat may know. Returns the move, or a promise of it.
	 * The signal aborts when a promised move is no longer wanted. A player who is driven by events, such as keys or
	 * network messages, returns undefined and passes each move to `Match.play` as it arrives.
	 */
	move(view: View, signal: AbortSignal): Move | Promise<Move> | undefined;
};

/** What a record calls the person at this keyboard. */
export const KEYBOARD = 'keyboard';

/** What a record calls a friend at the other end of a link. */
export const REMOTE = 'remote';

/** The player for the keyboard or a friend over a link. A promise would apply a key's move after the next key. */
export const EVENT_DRIVEN: Player<never> = {move: () => undefined};

export function isPerson(name: string | undefined): boolean {
	return name === KEYBOARD || name === REMOTE;
}
