import type {GameSuite} from '../suite.js';
import {PAINTBALL_CHECKS} from './checks.js';
import {PAINTBALL_SCENARIOS} from './scenarios.js';

/** Paintball's checkoff. */
export const suite: GameSuite = {scenarios: PAINTBALL_SCENARIOS, checks: PAINTBALL_CHECKS, awards: []};
