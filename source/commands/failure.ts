import type {Refusal} from '../engine/options.js';
import {Problem} from '../engine/problem.js';
import {printable} from '../engine/text.js';

/** What the program exits with. */
export const STATUS = {ok: 0, failed: 1, usage: 2, interrupted: 130} as const;

/** Stops a command with a message that names the cause and the fix. */
export class Failure extends Error {
	constructor(
		message: string,
		readonly status: number = STATUS.failed,
	) {
		super(message);
	}
}

/** Says on stderr what went wrong. Names from outside may be in it, so control codes are taken out. */
export function warn(message: string, done?: () => void): void {
	process.stderr.write(`blindshot: ${printable(message)}\n`, done);
}

/** A wrong command, flag or value. */
export function usageError(message: string): Failure {
	return new Failure(message, STATUS.usage);
}

/** A flag's parsed value. Throws the problem, with the flag's name, as a misuse. */
export function accept<Value>(flag: string, parsed: Value | Problem): Value {
	if (parsed instanceof Problem) throw usageError(`--${flag}: ${parsed.message}`);
	return parsed;
}

/** A game's refusal of its flags, as a misuse. */
export function refusal({option, message}: Refusal): Failure {
	return usageError(option ? `--${option}: ${message}` : message);
}
