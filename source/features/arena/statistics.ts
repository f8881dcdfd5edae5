/** The normal quantile for a 95% interval. */
const Z = 1.96;

/** An estimate, and its 95% confidence interval. The mean of a single value has no interval. */
export type Estimate = {readonly value: number; readonly low: number | null; readonly high: number | null};

/** The Wilson score interval, which stays between 0 and 1 even for few games. */
export function winRate(wins: number, games: number): Record<keyof Estimate, number> | undefined {
	if (games === 0) return undefined;
	const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
	const margin = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
	return {value: wins / games, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin)};
}

/** Running sums, so that memory does not grow with the games. */
export type Sums = {count: number; sum: number; squares: number};

export function addSums(all: readonly Sums[]): Sums {
	const total = (key: keyof Sums): number => all.reduce((sum, each) => sum + each[key], 0);
	return {count: total('count'), sum: total('sum'), squares: total('squares')};
}

export function meanOf({count, sum, squares}: Sums): Estimate | undefined {
	if (count === 0) return undefined;
	const value = sum / count;
	if (count === 1) return {value, low: null, high: null};
	// The second term widens the interval for a small sample, as Student's t does.
	const quantile = Z + 2.4 / (count - 1) + 8.3 / (count - 1) ** 3;
	const margin = quantile * Math.sqrt(Math.max(0, squares - sum * value) / (count - 1) / count);
	return {value, low: Math.max(0, value - margin), high: value + margin};
}

/** Whether two independent means differ by more than chance would explain. */
export function differ(a: Estimate, b: Estimate): boolean {
	return (
		a.high !== null && b.high !== null && Math.abs(a.value - b.value) > Math.hypot(a.high - a.value, b.high - b.value)
	);
}
