import {describeError} from './scenario.js';

/** Asserts that `actual` equals `expected`. `describe` names the case, and is called only if the report needs it. */
export type Verify = (actual: unknown, expected: unknown, describe: () => string) => void;

/** A requirement that is tested by calling the rules directly, over many cases. */
export type RuleCheck = {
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

/** What a check called, how many results it compared, and the last one as an example. */
export type Evidence = {readonly calls: string; readonly cases: number; readonly example: string};

export function runCheck({calls, run}: RuleCheck): {failure?: string; evidence: Evidence} {
	let failure: string | undefined;
	let cases = 0;
	let example = (): string => 'none';
	try {
		run((actual, expected, describe) => {
			cases++;
			example = () => `${describe()}: ${actual}`;
			if (actual !== expected) failure ??= `${describe()}: expected "${expected}", got "${actual}"`;
		});
	} catch (error) {
		failure ??= describeError(error);
	}
	return {failure, evidence: {calls, cases, example: example()}};
}
