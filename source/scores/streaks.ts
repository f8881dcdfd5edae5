/** How many in a row there are now, and the most there have ever been. */
export type Streak = {readonly current: number; readonly longest: number};

/** The streak of successes in these tries, the earliest first. */
export function streakOf(tries: readonly boolean[]): Streak {
	let [current, longest] = [0, 0];
	for (const isSuccess of tries) {
		current = isSuccess ? current + 1 : 0;
		longest = Math.max(longest, current);
	}
	return {current, longest};
}
