import {BATTLEBOATS} from '../../games/battleboats/definition.js';
import {PAINTBALL} from '../../games/paintball/definition.js';
import {suite as battleboats} from './battleboats/suite.js';
import {suite as paintball} from './paintball/suite.js';
import type {Suite} from './suite.js';

/** Each game's checkoff, by the game's name. */
export const SUITES: ReadonlyMap<string, Suite> = new Map([
	[PAINTBALL.name, {...paintball, games: [PAINTBALL]}],
	[BATTLEBOATS.name, {...battleboats, games: [BATTLEBOATS]}],
]);

export const BOTH_GAMES: Suite = {
	games: [PAINTBALL, BATTLEBOATS],
	scenarios: [...paintball.scenarios, ...battleboats.scenarios],
	checks: [...paintball.checks, ...battleboats.checks],
	awards: [...paintball.awards, ...battleboats.awards],
};
