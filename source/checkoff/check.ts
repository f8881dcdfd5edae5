/** Compares one result with the right one. `describe` names the case, and is called only if it is quoted. */
export type Verify = (actual: unknown, expected: unknown, describe: () => string) => void;

/** A requirement that is tested by calling the rules directly, over many cases. */
export type Check = {
	readonly id: string;
	readonly game: string;
	/** What plain output calls it. */
	readonly title: string;
	/** The handout's requirement, in words. */
	readonly requirement: string;
	/** What it calls, and over which cases. */
	readonly calls: string;
	run(verify: Verify): void;
};
