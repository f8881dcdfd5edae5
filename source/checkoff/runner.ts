import {printable} from '../engine/text.js';
import type {Identity} from '../profile/identity.js';
import type {Check} from './check.js';
import {actualOf, type Observation, type Scenario} from './scenario.js';
import type {Suite} from './suite.js';

/** How one scenario or check went. */
export type Verdict = {
	readonly id: string;
	readonly game: string;
	readonly title: string;
	/** The first thing that went wrong, if anything did. */
	readonly failure?: string;
};

/** What one step showed, and whether that was right. */
export type StepResult = {readonly actual: readonly string[]; readonly isMatch: boolean};

function describeError(error: unknown): string {
	return `error: ${printable(error instanceof Error ? error.message : String(error))}`;
}

/** Has a front end perform each step in turn, and compares what it showed. An error fails the step and no more. */
export function runSteps(
	scenario: Scenario,
	identity: Identity,
	perform: (answers: readonly string[]) => Observation,
): StepResult[] {
	return scenario.steps.map(step => {
		try {
			const actual = actualOf(scenario, step, perform(step.answers), identity);
			return {actual, isMatch: actual.join('\n') === step.expected.join('\n')};
		} catch (error) {
			return {actual: [describeError(error)], isMatch: false};
		}
	});
}

/** A scenario's verdict. A step with no result fails it. */
export function judge({id, game, title, steps}: Scenario, results: readonly StepResult[]): Verdict {
	const index = steps.findIndex((_step, at) => !results[at]?.isMatch);
	const [expected, actual] = [steps[index]?.expected, results[index]?.actual].map(lines => lines?.join(' '));
	const failure = index === -1 ? undefined : `step ${index + 1}: expected "${expected}", got "${actual ?? ''}"`;
	return {id, game, title, failure};
}

/** Runs a check through all its cases. */
export function runCheck({id, game, title, run}: Check): Verdict {
	let failure: string | undefined;
	try {
		run((actual, expected, describe) => {
			if (actual !== expected) failure ??= `${describe()}: expected "${expected}", got "${actual}"`;
		});
	} catch (error) {
		failure ??= describeError(error);
	}
	return {id, game, title, failure};
}

/** The counts, then each award whose game has a passing verdict for every scenario and check. */
export function conclude({scenarios, checks, awards}: Suite, verdicts: readonly Verdict[]): string[] {
	const passed = new Set(verdicts.filter(verdict => !verdict.failure).map(verdict => verdict.id));
	const notRun = scenarios.length + checks.length - verdicts.length;
	const counts = `${passed.size} passed, ${verdicts.length - passed.size} failed${notRun > 0 ? `, ${notRun} not run` : ''}`;
	const hasPassed = (game: string): boolean =>
		[...scenarios, ...checks].every(item => item.game !== game || passed.has(item.id));
	return [counts, ...awards.filter(({game}) => hasPassed(game)).map(({line}) => line)];
}
