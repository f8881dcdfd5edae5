import {IDENTITY_FIELDS, type Identity} from '../../saves/profile.js';
import {type Evidence, type StepResult, totalsOf, type Verdict} from './runner.js';
import {bannerAdvice, type Scenario, showsBanner} from './scenario.js';
import {itemsOf, type Suite} from './suite.js';

/** A scenario's step results, with the text that plain mode printed or that the last frame showed. */
export type Transcript = {readonly scenario: Scenario; readonly results: readonly StepResult[]; readonly text: string};

/** The results of one checkoff run. A scenario or check with no verdict did not run. */
export type Findings = {
	readonly run: 'text' | 'demo';
	readonly suite: Suite;
	readonly identity: Identity;
	readonly verdicts: readonly Verdict[];
	readonly transcripts: readonly Transcript[];
};

/** The result of one scenario or check. `checkoff --json` prints it, so its keys must not change. */
export type Outcome = {
	readonly game: string;
	readonly id: string;
	readonly kind: 'scenario' | 'check';
	readonly requirement: string;
	readonly result: 'passed' | 'failed' | 'not run';
	readonly failure?: string;
	readonly evidence?: Evidence;
	/** A warning that does not fail the item. */
	readonly note?: string;
};

/** An outcome for every scenario and check, game by game. */
export function outcomesOf({suite, identity, verdicts}: Pick<Findings, 'suite' | 'identity' | 'verdicts'>): Outcome[] {
	return itemsOf(suite).map(item => {
		const {game, id, requirement} = item;
		const verdict = verdicts.find(candidate => candidate.id === id);
		const ran = verdict?.failure ? 'failed' : 'passed';
		return {
			game,
			id,
			kind: 'steps' in item ? 'scenario' : 'check',
			requirement,
			result: verdict ? ran : 'not run',
			failure: verdict?.failure,
			evidence: verdict?.evidence,
			note: 'steps' in item && showsBanner(item) ? bannerAdvice(identity) : undefined,
		};
	});
}

/** The output of `checkoff --json`. */
export function renderJson(findings: Findings, version: string): string {
	const {passed, failed, awards} = totalsOf(findings.suite, findings.verdicts);
	const identity = Object.fromEntries(IDENTITY_FIELDS.map(field => [field, findings.identity[field] || null]));
	return JSON.stringify({version, identity, passed, failed, awards, checks: outcomesOf(findings)}, undefined, 2);
}
