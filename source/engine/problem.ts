/** Returned in place of a value, to say why the input was refused, in words for the player. */
export class Problem {
	constructor(
		readonly message: string,
		/** The option or form field at fault, unless the message names it. */
		readonly option?: string,
	) {}
}

/** The value, or a `RangeError` with the problem's message. For library calls, where bad input is the caller's bug. */
export function orThrow<Value>(parsed: Value | Problem): Value {
	if (parsed instanceof Problem) throw new RangeError(parsed.message);
	return parsed;
}
