/** How often each feature of a boat was seen, against how often chance would have given it. Old games fade. */
export class Tally {
	private readonly counts = new Map<number, {seen: number; expected: number}>();

	/** `decay` is the share of each count kept after a game. The pseudocount keeps a few games from proving much. */
	constructor(
		private readonly decay: number,
		private readonly pseudocount: number,
	) {}

	fade(): void {
		for (const count of this.counts.values()) {
			count.seen *= this.decay;
			count.expected *= this.decay;
		}
	}

	add(feature: number, seen: number, expected: number): void {
		const count = this.counts.get(feature);
		if (!count) return void this.counts.set(feature, {seen, expected});
		count.seen += seen;
		count.expected += expected;
	}

	/** How many times likelier than chance the feature is. */
	ratio(feature: number): number {
		const count = this.counts.get(feature);
		return count ? (count.seen + this.pseudocount) / (count.expected + this.pseudocount) : 1;
	}
}
