import {GAMES} from '../games/list.js';
import type {Check} from './check.js';
import {type Scenario, startsAtForm} from './scenario.js';

/** The scenarios and checks of one checkoff. */
export type Suite = {
	readonly scenarios: readonly Scenario[];
	readonly checks: readonly Check[];
	/** The lines that a handout asks for, each once every scenario and check of its game has passed. */
	readonly awards: readonly {readonly game: string; readonly line: string}[];
};

/** The part of a suite that plain mode runs. Scripts count its lines, so it must not grow. */
export function textPart(suite: Suite): Suite {
	return {...suite, scenarios: suite.scenarios.filter(scenario => !startsAtForm(scenario))};
}

/** Every scenario and check, game by game. */
export function itemsOf({scenarios, checks}: Suite): (Scenario | Check)[] {
	return GAMES.flatMap(({definition}) => [...scenarios, ...checks].filter(item => item.game === definition.name));
}

/** The games that have a checkoff. */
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
