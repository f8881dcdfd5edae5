import type {Seat} from '../../../engine/rules.js';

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
