import type {GameSuite} from '../suite.js';
import {BATTLEBOATS_CHECKS} from './checks.js';
import {BATTLEBOATS_SCENARIOS} from './scenarios.js';

/** Battleboats' checkoff. */
export const suite: GameSuite = {
	scenarios: BATTLEBOATS_SCENARIOS,
	checks: BATTLEBOATS_CHECKS,
	awards: [{game: 'battleboats', line: 'Part 2 passed'}],
};
