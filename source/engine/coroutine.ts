/** A long calculation. It yields now and then, so that a screen can answer keys in between. */
export type Coroutine<Result> = Generator<void, Result, void>;

/** Runs a coroutine to completion, synchronously. */
export function finish<Result>(work: Coroutine<Result>): Result {
	for (;;) {
		const step = work.next();
		if (step.done) return step.value;
	}
}
