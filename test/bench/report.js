export function median(values) {
	const sorted = [...values].sort((a, b) => a - b);
	return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median with its 95% confidence interval, from the order statistics. */
export function medianWithin(values, digits = 2) {
	const sorted = [...values].sort((a, b) => a - b);
	const rank = Math.max(0, Math.floor((sorted.length - 1.96 * Math.sqrt(sorted.length)) / 2) - 1);
	const [low, high] = [sorted[rank], sorted.at(-1 - rank)].map(value => value.toFixed(digits));
	return `${median(values).toFixed(digits)} (${low} to ${high})`;
}

/** Prints a figure beside its target. A miss makes the benchmark exit with status 1. */
export function report(figure, result, target = '', isMet = true) {
	console.log(`| ${figure} | ${result} | ${target} | ${target && (isMet ? 'met' : 'MISSED')} |`);
	if (!isMet) process.exitCode = 1;
}

/** Reports the median of each round's ratio, so that a machine that speeds up or slows down cancels out. */
export function reportRatio(figure, ours, theirs, {unit, baseline, atMost}) {
	const ratios = ours.map((value, round) => value / theirs[round]);
	const sizes = `${median(ours).toFixed(1)} against ${median(theirs).toFixed(1)} ${unit}`;
	report(figure, `${medianWithin(ratios)} × ${baseline}; ${sizes}`, `at most ${atMost} ×`, median(ratios) <= atMost);
}

/** The mean, and the half-width of its 95% confidence interval. */
export function meanWithin(values) {
	const mean = values.reduce((sum, value) => sum + value) / values.length;
	const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
	const margin = 1.96 * Math.sqrt(variance / values.length);
	return {mean, margin, text: `${mean.toFixed(2)} ± ${margin.toFixed(2)}`};
}
