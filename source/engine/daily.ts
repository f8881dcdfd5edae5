import {definitionOf} from '../games/list.js';
import {Refusal} from './options.js';
import type {GameRecord} from './record.js';

const DATE = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;

/** The UTC date whose daily board the record is a game of, if it is one. The date is its seed. */
export function dayOf({game, options, seed, aids}: GameRecord): string | undefined {
	if (!DATE.test(seed) || aids.includes('fixed')) return undefined;
	const definition = definitionOf(game);
	const mode = definition.modes.find(({isDaily}) => isDaily);
	const deal = mode && definition.setUp(mode.choices, seed);
	return deal && !(deal instanceof Refusal) && JSON.stringify(deal.options) === JSON.stringify(options)
		? seed
		: undefined;
}
