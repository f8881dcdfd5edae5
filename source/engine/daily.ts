import {type GameRecord, newRecord} from './record.js';

const DATE = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;

/** The UTC date, if the record is a game of that day's daily board. A daily board's seed is its date. */
export function dayOf({game, players, options, seed, aids}: GameRecord): string | undefined {
	const mode = game.modes.find(({isDaily}) => isDaily);
	if (!mode || !DATE.test(seed) || aids.includes('fixed')) return undefined;
	const daily = newRecord(game, mode.choices, seed);
	return JSON.stringify([daily.players, daily.options]) === JSON.stringify([players, options]) ? seed : undefined;
}
