import type {Point} from '../../../engine/grid.js';
import type {KeyHint} from '../../../ui/components/keys.js';
import type {Reply} from '../program.js';

/** A requirement that came up in the reply at `step`. It has a `fault` if the reply was wrong, or could not be judged. */
export type Finding = {
	readonly id: string;
	readonly step: number;
	readonly fault?: string;
	readonly isUnknown?: boolean;
};

/** What an examiner makes of the lines typed so far. */
export type Reading = {
	readonly findings: readonly Finding[];
	/** The game by the handout's rules, with the true layout once it is known. */
	readonly view: unknown;
	/** The number of lines that came before the game began, if it has. */
	readonly start?: number;
	/** The indexes of the lines that were part of a move. The rest answer the program's own questions. */
	readonly moveLines: readonly number[];
	readonly cell?: Point;
	readonly isMidMove?: boolean;
	readonly isOver?: boolean;
};

/** One run of the student's program. `replies[0]` is its opening, and each later reply answers one line. */
export type Run = Reading & {readonly lines: readonly string[]; readonly replies: readonly Reply[]};

/** A cell, and the key that makes the move there. */
export type Move = readonly [cell: Point, key: string];

/** Follows a student's game of one handout. `lines` are always all the lines typed since the program started. */
export type Examiner = {
	/** What must be seen, by id. One that has a check's id must also pass that check. */
	readonly requirements: Readonly<Record<string, string>>;
	readonly moveKeys: readonly KeyHint[];
	/** Whether the program now waits for a move. `start` is the reading's. */
	isReady(lines: readonly string[], start?: number): Promise<boolean>;
	read(lines: readonly string[], replies: readonly Reply[]): Promise<Reading>;
	/** The lines to type for a move, in a run that is ready for one. */
	formatMove(run: Run, move: Move): Promise<string[]>;
	/** The moves that show every requirement: first the rest of this run, and then any new runs. */
	plan(run: Run): Promise<Move[][]>;
};

export const readIntegers = (line: string): number[] => (line.match(/-?\d+/g) ?? []).map(Number);

/** The same lines always give the same run, so whatever is worked out from them is kept. */
export function memoize<Result>(work: (lines: readonly string[]) => Result): (lines: readonly string[]) => Result {
	const known = new Map<string, Result>();
	return lines => {
		const key = JSON.stringify(lines);
		if (!known.has(key)) known.set(key, work(lines));
		return known.get(key) as Result;
	};
}
