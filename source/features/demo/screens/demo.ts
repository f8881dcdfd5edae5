import {type Findings, runChecks} from '../findings.js';
import type {Scenario, StepResult} from '../scenario.js';
import {isScenario} from '../suite.js';

/** The state of the guided demo. */
export type Demo = Findings & {
	/** Which scenario is on screen. One past the last is the summary. */
	readonly index: number;
	/** How many of its steps have been played. */
	readonly played: number;
	readonly isAuto?: boolean;
};

export function listScenarios({suite}: Demo): Scenario[] {
	return suite.filter(isScenario);
}

export function currentScenario(demo: Demo): Scenario | undefined {
	return listScenarios(demo)[demo.index];
}

/** Moves to the start of a scenario. Moving to the summary runs the checks. */
export function jump(demo: Demo, to: number): Demo {
	const moved = {...demo, index: Math.max(0, Math.min(listScenarios(demo).length, to)), played: 0};
	return currentScenario(moved) ? moved : {...moved, isAuto: false, checks: demo.checks ?? runChecks(demo.suite)};
}

/** Plays the next step, or goes on to the next scenario. */
export function forward(demo: Demo): Demo {
	const isDone = demo.played >= (currentScenario(demo)?.steps.length ?? 0);
	return isDone ? jump(demo, demo.index + 1) : {...demo, played: demo.played + 1};
}

/** Goes back a step. From a scenario's start, goes to the last step shown of the previous scenario. */
export function backward(demo: Demo): Demo {
	if (demo.played > 0 || demo.index === 0) return {...demo, played: Math.max(0, demo.played - 1)};
	const previous = jump(demo, demo.index - 1);
	return {...previous, played: demo.steps[currentScenario(previous)?.id ?? '']?.length ?? 0};
}

/** Records the result of the step just played. */
export function record(demo: Demo, {id}: Scenario, result: StepResult): Demo {
	const results = [...(demo.steps[id] ?? [])];
	results[demo.played - 1] = result;
	return {...demo, steps: {...demo.steps, [id]: results}};
}
