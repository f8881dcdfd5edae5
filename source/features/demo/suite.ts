import {BATTLEBOATS_CHECKS} from './battleboats/checks.js';
import {BATTLEBOATS_SCENARIOS} from './battleboats/scenarios.js';
import {PAINTBALL_CHECKS} from './paintball/checks.js';
import {PAINTBALL_SCENARIOS} from './paintball/scenarios.js';
import type {RuleCheck} from './rule-check.js';
import type {Scenario} from './scenario.js';

/** The scenarios and checks of one checkoff, game by game. */
export type Suite = readonly (Scenario | RuleCheck)[];

/** The checkoff of one game, or of both. It is empty for any other name. */
export function selectSuite(game?: string): Suite {
	const all = [...PAINTBALL_SCENARIOS, ...PAINTBALL_CHECKS, ...BATTLEBOATS_SCENARIOS, ...BATTLEBOATS_CHECKS];
	return all.filter(item => game === undefined || item.game === game);
}

export function isScenario(item: Scenario | RuleCheck): item is Scenario {
	return 'steps' in item;
}
