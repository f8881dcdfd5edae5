import type {Transcript} from '../findings.js';
import {judge, runCheck, type StepResult, type Verdict} from '../runner.js';
import type {Scenario} from '../scenario.js';
import type {Suite} from '../suite.js';

/** The state of the guided demo. */
export type Demo = {
	readonly suite: Suite;
	/** Which scenario is on screen. One past the last is the summary. */
	readonly index: number;
	/** How many of its steps have been played. */
	readonly played: number;
	/** The current step's result, once its frame has been drawn and judged. */
	readonly result?: StepResult;
	/** The steps whose frames have been judged. */
	readonly transcripts: readonly Transcript[];
	/** The verdicts of the scenarios that finished or failed, and of the checks that have run. */
	readonly verdicts: readonly Verdict[];
	readonly isAuto: boolean;
};

export function scenarioOf({suite, index}: Demo): Scenario | undefined {
	return suite.scenarios[index];
}

export function verdictFor({verdicts}: Demo, id: string): Verdict | undefined {
	return verdicts.find(verdict => verdict.id === id);
}

/** Moves to the start of a scenario. Moving to the summary runs the remaining checks. */
export function jump(demo: Demo, to: number): Demo {
	const moved = {...demo, index: Math.max(0, Math.min(demo.suite.scenarios.length, to)), played: 0, result: undefined};
	if (scenarioOf(moved)) return moved;
	const pending = demo.suite.checks.filter(check => !verdictFor(demo, check.id));
	return {...moved, isAuto: false, verdicts: [...demo.verdicts, ...pending.map(runCheck)]};
}

export function firstStep(suite: Suite): Demo {
	return {suite, index: 0, played: 0, transcripts: [], verdicts: [], isAuto: false};
}

/** Plays the next step, or goes on to the next scenario. */
export function forward(demo: Demo): Demo {
	const isDone = demo.played >= (scenarioOf(demo)?.steps.length ?? 0);
	return isDone ? jump(demo, demo.index + 1) : {...demo, played: demo.played + 1, result: undefined};
}

/** Goes back a step. From a scenario's start, goes to the last step shown of the previous scenario. */
export function backward(demo: Demo): Demo {
	if (demo.played > 0) return {...demo, played: demo.played - 1, result: undefined};
	if (demo.index === 0) return demo;
	const previous = jump(demo, demo.index - 1);
	const shown = demo.transcripts.find(({scenario}) => scenario === scenarioOf(previous));
	return {...previous, played: shown?.results.length ?? 0};
}

/** Records the current step's result. A failed step stays failed, even if it passes when redrawn at another size. */
export function recordResult(demo: Demo, scenario: Scenario, result: StepResult, drawn: string): Demo {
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
