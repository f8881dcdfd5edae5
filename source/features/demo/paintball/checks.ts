import {createRandom} from '../../../engine/random.js';
import {SIZE} from '../../../games/paintball/rules/field.js';
import {Intent, placePeople} from '../../../games/paintball/rules/rules.js';
import type {RuleCheck} from '../rule-check.js';

/** Enough deals that, without the rule against it, the two people would share a cell about 20 times. */
const DEALS = 2000;

/** The Paintball requirements that no single game can show. */
export const PAINTBALL_CHECKS: readonly RuleCheck[] = [
	{
		id: 'constants',
		game: 'paintball',
		title: 'SIZE and the enumeration',
		requirement: 'SIZE is 10; the enumeration exists',
		calls: 'SIZE and Intent',
		run(verify) {
			verify(SIZE, 10, () => 'SIZE');
			verify(Object.keys(Intent).join(), 'OPPONENT,PARTNER', () => 'the enumeration');
		},
	},
	{
		id: 'placement',
		game: 'paintball',
		title: 'Random, separate hiding places',
		requirement: 'People hide at random, and apart',
		calls: 'placePeople, on 2,000 seeds',
		run(verify) {
			const used = {opponent: new Set<string>(), partner: new Set<string>()};
			for (let seed = 0; seed < DEALS; seed++) {
				const {opponent, partner} = placePeople({}, createRandom(String(seed)));
				const [first, second] = [`${opponent.x} ${opponent.y}`, `${partner.x} ${partner.y}`];
				verify(/^\d \d$/.test(first) && /^\d \d$/.test(second), true, () => `both in range, seed ${seed}`);
				verify(first === second, false, () => `both on one cell, seed ${seed}`);
				used.opponent.add(first);
				used.partner.add(second);
			}
			for (const [person, cells] of Object.entries(used)) verify(cells.size, 100, () => `cells used by the ${person}`);
		},
	},
];
