import type {Suite} from '../../../checkoff/suite.js';
import {PAINTBALL_CHECKS} from './checks.js';
import {PAINTBALL_SCENARIOS} from './scenarios.js';

export const suite: Suite = {scenarios: PAINTBALL_SCENARIOS, checks: PAINTBALL_CHECKS, awards: []};
