import type {GameDefinition} from '../../engine/definition.js';
import type {Check} from './check.js';
import {type Scenario, startsAtForm} from './scenario.js';

/** One game's scenarios and checks. */
export type GameSuite = {
	readonly scenarios: readonly Scenario[];
	readonly checks: readonly Check[];
	/** Lines such as `Part 2 passed`, printed when every scenario and check of their game has passed. */
	readonly awards: readonly {readonly game: string; readonly line: string}[];
};

/** The scenarios and checks of one checkoff, and the games that they cover. */
export type Suite = GameSuite & {readonly games: readonly GameDefinition[]};

/** Leaves out the scenarios that start at the set-up form, which plain mode does not have. */
export function plainModeSuite(suite: Suite): Suite {
	return {...suite, scenarios: suite.scenarios.filter(scenario => !startsAtForm(scenario))};
}

/** Every scenario and check, game by game. */
export function itemsOf({games, scenarios, checks}: Suite): (Scenario | Check)[] {
	return games.flatMap(({name}) => [...scenarios, ...checks].filter(item => item.game === name));
}
