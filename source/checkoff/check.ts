/** Compares one result with the right one. `describe` names the case, and is called only if it fails. */
export type Verify = (actual: unknown, expected: unknown, describe: () => string) => void;

/** A requirement that is tested by calling the rules directly, over many cases. */
export type Check = {
	readonly id: string;
	readonly game: string;
	readonly title: string;
	run(verify: Verify): void;
};
