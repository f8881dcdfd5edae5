// What a game provides so that programs can play it.
import type {GameDefinition, PlayerContext} from '../../engine/definition.js';
import type {Point} from '../../engine/grid.js';
import type {Choices} from '../../engine/options.js';
import type {Player} from '../../engine/player.js';
import type {Problem} from '../../engine/problem.js';
import type {GameRecord} from '../../engine/record.js';
import type {Seat} from '../../engine/rules.js';
import type {Sandbox} from '../../system/sandbox.js';

/** What a bot did wrong. `arena --json` prints it, so its keys must not change. */
export type Fault = {
	readonly kind: 'crash' | 'timeout' | 'unreadable' | 'illegal';
	readonly problem: string;
	/** The last line sent to the bot, and its answer. */
	readonly sent: string;
	readonly answer: string;
	readonly seconds: number;
	/** The end of its stderr. */
	readonly stderr: string;
	readonly cure: string;
};

/** A bot that has fired this many shots for each cell will never finish. Shooting at random needs about four. */
export const MAX_SHOTS_A_CELL = 20;

/** The rejection of a bot's promised move. */
export class BotError extends Error {
	constructor(
		readonly seat: Seat,
		readonly fault: Fault,
	) {
		super(fault.problem);
	}
}

export function describeFault({problem, sent, answer, seconds, stderr, cure}: Fault): string[] {
	const exchange = `Sent "${sent}", and got ${answer ? `"${answer}"` : 'nothing'} after ${seconds.toFixed(2)} s.`;
	return [problem, exchange, ...(stderr ? stderr.split('\n').map(line => `stderr: ${line}`) : []), cure];
}

/** A level or a bot for the length of a match, so that it can learn from game to game. */
export type Contestant = {playerFor(game: PlayerContext<object, object>): Player; close(): Promise<void>};

export type Bots = {
	readonly game: GameDefinition;
	readonly levels: readonly string[];
	/** The source code of a bot to start from, by language. */
	readonly starters: Readonly<Record<string, string>>;
	/** Deals a game between these players, or for one alone. */
	deal(players: readonly string[], choices: Choices, seed: string, first: Seat): GameRecord | Problem;
	/** Starts a level, or a bot that has this many seconds for each answer. A bot needs a sandbox. */
	start(name: string, seconds: number, sandbox?: Sandbox): Contestant;
	/** The cells that a seat hid on in one game, and those that it shot at first. */
	habitsOf(record: GameRecord, seat: Seat): {readonly hides: readonly Point[]; readonly opens: readonly Point[]};
};
