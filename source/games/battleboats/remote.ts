import * as v from 'valibot';
import type {RemotePlay} from '../../engine/definition.js';
import {Refusal} from '../../engine/options.js';
import {Problem} from '../../engine/problem.js';
import {type BattleboatsChoices, setUp} from './options.js';
import {checkFleet} from './rules/fleet.js';
import {checkHouseRules} from './rules/house-rules.js';
import {checkRoom} from './rules/random-layout.js';
import type {Layout, Options} from './rules/types.js';
import {TERMS} from './stored.js';

function termsOf({versus: _versus, first: _first, ...terms}: Options): object {
	return terms;
}

/** Battleboats over a link. The terms are the options that do not depend on which side one is. */
export const REMOTE: RemotePlay<Options, Layout> = {
	choices: {versus: 'friend'},
	termsFor(choices: BattleboatsChoices) {
		if (choices.versus !== undefined && choices.versus !== 'friend')
			return new Refusal('A hosted game is against the friend who joins it.', 'versus');
		const deal = setUp({...choices, versus: 'friend'}, '');
		return deal instanceof Refusal ? deal : termsOf(deal.options);
	},
	offerOf: options => ({terms: termsOf(options), isFirst: options.first === undefined}),
	deal(terms, {isFirst, salt}) {
		if (!v.is(TERMS, terms) || checkFleet(terms.fleet) instanceof Problem) return undefined;
		if (checkHouseRules(terms, true) instanceof Refusal || checkRoom(terms.fleet, terms) instanceof Problem)
			return undefined;
		return {
			options: {...terms, versus: 'remote', ...(!isFirst && {first: 1})},
			layout: {boats: [], salt},
			isFixed: false,
		};
	},
};
