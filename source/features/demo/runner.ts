import {printable} from '../../engine/text.js';
import type {Identity} from '../../saves/profile.js';
import type {Check} from './check.js';
import {actualOf, type Observation, type Scenario} from './scenario.js';
import type {Suite} from './suite.js';

/** What a check called, how many results it compared, and the last one as an example. */
export type Evidence = {readonly calls: string; readonly cases: number; readonly example: string};

/** Whether one scenario or check passed. */
export type Verdict = {
	readonly id: string;
	readonly game: string;
	readonly title: string;
	/** The first thing that went wrong, if anything did. */
	readonly failure?: string;
	readonly evidence?: Evidence;
};

/** One step's expected and actual output. */
export type StepResult = {
	readonly expected: readonly string[];
	readonly actual: readonly string[];
	readonly isMatch: boolean;
};

export function describeError(error: unknown): string {
	return `error: ${printable(error instanceof Error ? error.message : String(error))}`;
}

/** Runs each step through `perform` and compares the output. An exception fails only that step. */
export function runSteps(
	scenario: Scenario,
	identity: Identity,
	perform: (answers: readonly string[]) => Observation,
): StepResult[] {
	return scenario.steps.map(step => {
		try {
			const actual = actualOf(scenario, step, perform(step.answers), identity);
			return {expected: step.expected, actual, isMatch: actual.join('\n') === step.expected.join('\n')};
		} catch (error) {
			return {expected: step.expected, actual: [describeError(error)], isMatch: false};
		}
	});
}

export function judge({id, game, title, steps}: Scenario, results: readonly StepResult[]): Verdict {
	const index = steps.findIndex((_step, at) => !results[at]?.isMatch);
	const expected = (results[index] ?? steps[index])?.expected.join(' ');
	const actual = results[index]?.actual.join(' ');
	const failure = index === -1 ? undefined : `step ${index + 1}: expected "${expected}", got "${actual ?? ''}"`;
	return {id, game, title, failure};
}

export function runCheck({id, game, title, calls, run}: Check): Verdict {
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
	return {id, game, title, failure, evidence: {calls, cases, example: example()}};
}

/** How many scenarios and checks passed, failed and did not run, and the awards that this earns. */
export type Totals = {
	readonly passed: number;
	readonly failed: number;
	readonly notRun: number;
	readonly awards: readonly string[];
};

/** An award is earned when every scenario and check of its game has passed. */
export function totalsOf({scenarios, checks, awards}: Suite, verdicts: readonly Verdict[]): Totals {
	const passed = new Set(verdicts.filter(verdict => !verdict.failure).map(verdict => verdict.id));
	const hasPassed = (game: string): boolean =>
		[...scenarios, ...checks].every(item => item.game !== game || passed.has(item.id));
	return {
		passed: passed.size,
		failed: verdicts.length - passed.size,
		notRun: scenarios.length + checks.length - verdicts.length,
		awards: awards.filter(({game}) => hasPassed(game)).map(({line}) => line),
	};
}

/** The summary lines: the counts, then each award. */
export function summaryLines(suite: Suite, verdicts: readonly Verdict[]): string[] {
	const {passed, failed, notRun, awards} = totalsOf(suite, verdicts);
	return [`${passed} passed, ${failed} failed${notRun > 0 ? `, ${notRun} not run` : ''}`, ...awards];
}

/** Keeps a checkoff from being taken for a test of the student's own work. */
export const REFERENCE_NOTICE = 'This shows the reference game. To test your own program, run blindshot check.';
