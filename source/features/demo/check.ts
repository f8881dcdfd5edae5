/** Asserts that `actual` equals `expected`. `describe` names the case, and is called only if the report needs it. */
export type Verify = (actual: unknown, expected: unknown, describe: () => string) => void;

/** A requirement that is tested by calling the rules directly, over many cases. */
export type Check = {
	readonly id: string;
	readonly game: string;
	/** The name that plain mode prints. */
	readonly title: string;
	/** The handout's requirement, in words. */
	readonly requirement: string;
	/** Which functions it calls, and on which inputs. */
	readonly calls: string;
	run(verify: Verify): void;
};
