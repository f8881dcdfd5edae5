import type {Transcript} from '../../../checkoff/findings.js';
import {judge, runCheck, type StepResult, type Verdict} from '../../../checkoff/runner.js';
import type {Scenario} from '../../../checkoff/scenario.js';
import type {Suite} from '../../../checkoff/suite.js';

/** Where the guided demo stands. */
export type Demo = {
	readonly suite: Suite;
	/** Which scenario is on screen. One past the last is the summary. */
	readonly index: number;
	/** How many of its steps have been played. */
	readonly played: number;
	/** What the frame on screen was found to show, once it has been drawn. */
	readonly result?: StepResult;
	/** The steps whose frames have been judged. */
	readonly transcripts: readonly Transcript[];
	/** A verdict for each scenario that has been shown to its end or to a failure, and for each check that has run. */
	readonly verdicts: readonly Verdict[];
	readonly isAuto: boolean;
};

/** The scenario on screen. The summary has none. */
export function scenarioOf({suite, index}: Demo): Scenario | undefined {
	return suite.scenarios[index];
}

/** A scenario's or check's verdict, if it has one yet. */
export function verdictFor({verdicts}: Demo, id: string): Verdict | undefined {
	return verdicts.find(verdict => verdict.id === id);
}

/** The demo at the start of a scenario. Arriving at the summary runs the checks that need no screen. */
export function jump(demo: Demo, to: number): Demo {
	const moved = {...demo, index: Math.max(0, Math.min(demo.suite.scenarios.length, to)), played: 0, result: undefined};
	if (scenarioOf(moved)) return moved;
	const pending = demo.suite.checks.filter(check => !verdictFor(demo, check.id));
	return {...moved, isAuto: false, verdicts: [...demo.verdicts, ...pending.map(runCheck)]};
}

/** The demo at its first scenario. */
export function firstStep(suite: Suite): Demo {
	return {suite, index: 0, played: 0, transcripts: [], verdicts: [], isAuto: false};
}

/** Plays the next step, or goes on to the next scenario. */
export function forward(demo: Demo): Demo {
	const isDone = demo.played >= (scenarioOf(demo)?.steps.length ?? 0);
	return isDone ? jump(demo, demo.index + 1) : {...demo, played: demo.played + 1, result: undefined};
}

/** Takes a step back, into the scenario before if need be. That is entered at the last of its steps that was shown. */
export function backward(demo: Demo): Demo {
	if (demo.played > 0) return {...demo, played: demo.played - 1, result: undefined};
	if (demo.index === 0) return demo;
	const previous = jump(demo, demo.index - 1);
	const shown = demo.transcripts.find(({scenario}) => scenario === scenarioOf(previous));
	return {...previous, played: shown?.results.length ?? 0};
}

/** The demo, with what the frame of its step showed. A step that has failed stays failed, in any later window. */
export function noteResult(demo: Demo, scenario: Scenario, result: StepResult, drawn: string): Demo {
	const known = demo.transcripts.find(transcript => transcript.scenario === scenario);
	const results = [...(known?.results ?? [])];
	// A step counts only if all those before it were drawn too.
	if (demo.played > results.length + 1) return {...demo, result};
	if (results[demo.played - 1]?.isMatch !== false) results[demo.played - 1] = result;
	const transcript = {scenario, results, text: demo.played === results.length ? drawn : (known?.text ?? '')};
	const isDecided = results.length === scenario.steps.length || results.some(step => !step.isMatch);
	return {
		...demo,
		result,
		transcripts: demo.suite.scenarios.flatMap(each =>
			each === scenario ? [transcript] : demo.transcripts.filter(other => other.scenario === each),
		),
		verdicts: [...demo.verdicts.filter(({id}) => id !== scenario.id), ...(isDecided ? [judge(scenario, results)] : [])],
	};
}
