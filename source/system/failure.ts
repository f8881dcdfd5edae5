import {Problem} from '../engine/problem.js';
import {printable} from '../engine/text.js';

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

/** Prints a warning to stderr. Control characters are replaced, since it may quote file names or network input. */
export function warn(message: string, done?: () => void): void {
	process.stderr.write(`blindshot: ${printable(message)}\n`, done);
}

/** A wrong command, flag or value. */
export function usageError(message: string): Failure {
	return new Failure(message, STATUS.usage);
}

/** Returns a flag's parsed value, or throws a usage error that names the flag. */
export function accept<Value>(flag: string, parsed: Value | Problem): Value {
	if (parsed instanceof Problem) throw usageError(`--${flag}: ${parsed.message}`);
	return parsed;
}

export function refusal({option, message}: Problem): Failure {
	return usageError(option ? `--${option}: ${message}` : message);
}
