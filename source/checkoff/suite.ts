import {GAMES} from '../games/list.js';
import type {Check} from './check.js';
import {type Scenario, startsAtForm} from './scenario.js';

export type Suite = {
	readonly scenarios: readonly Scenario[];
	readonly checks: readonly Check[];
	/** Lines such as `Part 2 passed`, printed when every scenario and check of their game has passed. */
	readonly awards: readonly {readonly game: string; readonly line: string}[];
};

/** The scenarios and checks that plain mode runs. Scripts count its output lines, so do not add to it. */
export function plainModeSuite(suite: Suite): Suite {
	return {...suite, scenarios: suite.scenarios.filter(scenario => !startsAtForm(scenario))};
}

export function itemsOf({scenarios, checks}: Suite): (Scenario | Check)[] {
	return GAMES.flatMap(({definition}) => [...scenarios, ...checks].filter(item => item.game === definition.name));
}

export const COURSE_GAMES: readonly string[] = GAMES.filter(entry => entry.checkoff).map(
	entry => entry.definition.name,
);

/** One game's suite, or every game's. */
export async function loadSuite(game?: string): Promise<Suite> {
	const entries = GAMES.filter(({definition}) => game === undefined || definition.name === game);
	const suites = (await Promise.all(entries.flatMap(entry => entry.checkoff?.() ?? []))).map(({suite}) => suite);
	return {
		scenarios: suites.flatMap(suite => suite.scenarios),
		checks: suites.flatMap(suite => suite.checks),
		awards: suites.flatMap(suite => suite.awards),
	};
}
