/** A move in a game against the clock. `ms` is the time played since the move before it. */
export type Timed<Move> = Move & {readonly ms?: number};

/** The move that stores the time played, when the player leaves such a game. */
export type Pause = {readonly kind: 'pause'};

/** Reads a time in milliseconds, from any origin. It never goes back. */
export type Clock = () => number;
