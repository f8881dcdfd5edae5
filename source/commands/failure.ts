import {Problem} from '../engine/problem.js';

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

/** A wrong command, flag or value. */
export function misuse(message: string): Failure {
	return new Failure(message, STATUS.usage);
}

/** A flag's parsed value. Throws the problem, with the flag's name, as a misuse. */
export function accept<Value>(flag: string, parsed: Value | Problem): Value {
	if (parsed instanceof Problem) throw misuse(`--${flag}: ${parsed.message}`);
	return parsed;
}
