import {judge, runCheck, type Verdict} from '../../../checkoff/runner.js';
import type {Suite} from '../../../checkoff/suite.js';
import type {Presenters} from '../../../games/presenters.js';
import type {Identity} from '../../../profile/identity.js';
import type {ScreenPresenter} from '../../presenter.js';
import {type Performance, perform} from './perform.js';

/** Where the guided demo stands. */
export type Demo = {
	readonly suite: Suite;
	readonly presenters: Presenters<ScreenPresenter>;
	readonly identity: Identity;
	/** Which scenario is on screen. One past the last is the summary. */
	readonly index: number;
	/** How many of its steps have been played. */
	readonly played: number;
	/** The scenario on screen, as performed. The summary has none. */
	readonly performance?: Performance;
	/** A verdict for each scenario that has been shown to its end or to a failure, and for each check that has run. */
	readonly verdicts: readonly Verdict[];
	readonly isAuto: boolean;
};

function noting(demo: Demo, verdicts: readonly Verdict[]): Demo {
	const known = demo.verdicts.filter(old => !verdicts.some(verdict => verdict.id === old.id));
	return {...demo, verdicts: [...known, ...verdicts]};
}

/** The demo at the start of a scenario. Arriving at the summary runs the checks that need no screen. */
export function jump(demo: Demo, to: number): Demo {
	const index = Math.max(0, Math.min(demo.suite.scenarios.length, to));
	const scenario = demo.suite.scenarios[index];
	if (scenario)
		return {...demo, index, played: 0, performance: perform(scenario, demo.presenters(scenario.game), demo.identity)};
	const pending = demo.suite.checks.filter(check => !verdictFor(demo, check.id));
	return noting({...demo, index, played: 0, performance: undefined, isAuto: false}, pending.map(runCheck));
}

/** The demo at its first scenario. */
export function firstStep(suite: Suite, presenters: Presenters<ScreenPresenter>, identity: Identity): Demo {
	return jump({suite, presenters, identity, index: 0, played: 0, verdicts: [], isAuto: false}, 0);
}

/** Plays the next step, or goes on to the next scenario. */
export function forward(demo: Demo): Demo {
	const scenario = demo.suite.scenarios[demo.index];
	const steps = demo.performance?.steps ?? [];
	if (!scenario || demo.played === steps.length) return jump(demo, demo.index + 1);
	const played = demo.played + 1;
	const isDecided = played === steps.length || !steps[played - 1]?.isMatch;
	return noting({...demo, played}, isDecided ? [judge(scenario, steps.slice(0, played))] : []);
}

/** Takes a step back, into the scenario before if need be. One that was skipped is entered at its start. */
export function backward(demo: Demo): Demo {
	if (demo.played > 0) return {...demo, played: demo.played - 1};
	const previous = demo.suite.scenarios[demo.index - 1];
	if (!previous) return demo;
	return {...jump(demo, demo.index - 1), played: verdictFor(demo, previous.id) ? previous.steps.length : 0};
}

/** A scenario's or check's verdict, if it has one yet. */
export function verdictFor({verdicts}: Demo, id: string): Verdict | undefined {
	return verdicts.find(verdict => verdict.id === id);
}
