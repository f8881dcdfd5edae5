import {formatPoint} from '../../source/engine/grid.js';
import {newRecord} from '../../source/engine/position.js';
import {formatPlacement} from '../../source/games/battleboats/rules/placement.js';

/** Choices as flags would give them, from cells, boats and lengths. */
export function choicesOf({game: _game, opponent, partner, boats, fleet, ...rest}) {
	return {
		...rest,
		opponent: opponent && formatPoint(opponent),
		partner: partner && formatPoint(partner),
		boat: boats?.map(formatPlacement),
		fleet: fleet?.join(),
	};
}

export const deal = (setup, seed) => newRecord(setup.game, choicesOf(setup), seed);

/** A game against the computer, with the player's fleet placed. */
export const dealVersus = (setup, seed, own) => ({...deal(setup, seed), moves: [{boats: own}]});
