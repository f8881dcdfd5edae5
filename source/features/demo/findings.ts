import {IDENTITY_FIELDS, type Identity} from '../../saves/profile.js';
import {type Evidence, runCheck} from './rule-check.js';
import {listFields, type Scenario, type StepResult} from './scenario.js';
import {isScenario, type Suite} from './suite.js';

/** What has run so far, by the id of each scenario and check. */
export type Findings = {
	readonly suite: Suite;
	readonly steps: Readonly<Record<string, readonly StepResult[]>>;
	readonly checks?: Readonly<Record<string, ReturnType<typeof runCheck>>>;
	/** What plain mode printed. Only a text run has it. */
	readonly transcripts?: Readonly<Record<string, string>>;
};

/** The result of one scenario or check. `checkoff --json` prints it, so its keys must not change. */
export type Outcome = {
	readonly game: string;
	readonly id: string;
	readonly kind: 'scenario' | 'check';
	readonly requirement: string;
	readonly result: 'passed' | 'failed' | 'not run' | 'not filled in';
	readonly failure?: string;
	readonly evidence?: Evidence;
	/** How to fill in the banner, while it has empty fields. */
	readonly note?: string;
};

/** Keeps a checkoff from being taken for a test of the student's own work. */
export const REFERENCE_NOTICE = 'This shows the reference game. To test your own program, run blindshot check.';

export function runChecks(suite: Suite): Findings['checks'] {
	return Object.fromEntries(suite.flatMap(item => (isScenario(item) ? [] : [[item.id, runCheck(item)]])));
}

function adviseOnBanner(identity: Identity): string | undefined {
	const flags = IDENTITY_FIELDS.filter(field => !identity[field]).map(field => `--${field} ${field.toUpperCase()}`);
	if (flags.length === 0) return undefined;
	return `The banner is not filled in: no ${listFields(identity, value => !value)}. Run blindshot profile ${flags.join(' ')}`;
}

type Judgement = Pick<Outcome, 'result' | 'failure' | 'note'>;

function judgeScenario({steps}: Scenario, results: readonly StepResult[], identity: Identity): Judgement {
	const note = steps.some(step => step.look === 'banner') ? adviseOnBanner(identity) : undefined;
	const failed = results.findIndex(result => result.failure);
	if (failed !== -1) return {result: 'failed', failure: `step ${failed + 1}: ${results[failed]?.failure}`, note};
	return {result: results.length < steps.length ? 'not run' : note ? 'not filled in' : 'passed', note};
}

export function listOutcomes({suite, steps, checks}: Findings, identity: Identity): Outcome[] {
	return suite.map(item => {
		const {game, id, requirement} = item;
		if (isScenario(item))
			return {game, id, kind: 'scenario', requirement, ...judgeScenario(item, steps[id] ?? [], identity)};
		const check = checks?.[id];
		const ran = check?.failure ? 'failed' : 'passed';
		return {game, id, kind: 'check', requirement, result: check ? ran : 'not run', ...check};
	});
}

function count(outcomes: readonly Outcome[], result: Outcome['result']): number {
	return outcomes.filter(outcome => outcome.result === result).length;
}

/** The handout's line for a Battleboats game that has passed everything. */
function listAwards(outcomes: readonly Outcome[]): string[] {
	const boats = outcomes.filter(({game}) => game === 'battleboats');
	return boats.length > 0 && count(boats, 'passed') === boats.length ? ['Part 2 passed'] : [];
}

/** The counts, then each award. */
export function summarize(outcomes: readonly Outcome[]): string[] {
	const others = (['not filled in', 'not run'] as const).filter(result => count(outcomes, result) > 0);
	const counts = (['passed', 'failed', ...others] as const).map(result => `${count(outcomes, result)} ${result}`);
	return [counts.join(', '), ...listAwards(outcomes)];
}

/** The output of `checkoff --json`. Its `result` has only two values, so an empty banner is `passed` with a `note`. */
export function renderJson(outcomes: readonly Outcome[], given: Identity, version: string): string {
	const checks = outcomes.map((outcome): Outcome => ({...outcome, result: outcome.failure ? 'failed' : 'passed'}));
	const identity = Object.fromEntries(IDENTITY_FIELDS.map(field => [field, given[field] || null]));
	const [passed, failed] = [count(checks, 'passed'), count(checks, 'failed')];
	return JSON.stringify({version, identity, passed, failed, awards: listAwards(checks), checks}, undefined, 2);
}
