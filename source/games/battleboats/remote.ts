import * as v from 'valibot';
import type {RemotePlay} from '../../engine/definition.js';
import {Problem} from '../../engine/problem.js';
import {type BattleboatsChoices, newDeal} from './options.js';
import {playersAgainst} from './players.js';
import {checkFleet} from './rules/fleet.js';
import {checkHouseRules} from './rules/house-rules.js';
import {checkRoom} from './rules/random-layout.js';
import type {Layout, Move, Options} from './rules/types.js';
import {untag, untaggedMove} from './stored/moves.js';
import {TERMS} from './stored/record.js';

/** A name that is blank, too long or unsafe to show gets a stand-in. */
const UNUSABLE_NAME = v.pipe(
	v.object({name: v.string()}),
	v.transform((): Move => ({kind: 'name', name: 'Your friend'})),
);

function termsOf({seats: _seats, first: _first, ...terms}: Options): object {
	return terms;
}

/** Battleboats over a link. The terms are the options that are the same for both sides. */
export const REMOTE_PLAY: RemotePlay<Options, Layout, Move> = {
	choices: {versus: 'friend'},
	message: v.union([untaggedMove(v.object), UNUSABLE_NAME]),
	encode: untag,
	termsFor(choices: BattleboatsChoices) {
		if (choices.versus !== undefined && choices.versus !== 'friend')
			return new Problem('A hosted game is against the friend who joins it.', 'versus');
		const deal = newDeal({...choices, versus: 'friend'}, '');
		return deal instanceof Problem ? deal : termsOf(deal.options);
	},
	offerOf: options => ({terms: termsOf(options), hostStarts: options.first === undefined}),
	deal(terms, {isFirst, salt}) {
		if (!v.is(TERMS, terms) || checkFleet(terms.fleet) instanceof Problem) return undefined;
		if (checkHouseRules(terms, true) instanceof Problem || checkRoom(terms.fleet, terms) instanceof Problem)
			return undefined;
		const options: Options = {...terms, seats: 2, ...(!isFirst && {first: 1})};
		return {players: playersAgainst('remote'), options, layout: {boats: [], salt}};
	},
};
