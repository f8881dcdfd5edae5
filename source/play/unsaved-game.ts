import {Match} from '../engine/match.js';
import {type Choices, Refusal} from '../engine/options.js';
import {newRecord} from '../engine/position.js';

/** A game that is never saved. Throws a `RangeError` if the choices make none. */
export function unsavedGame(game: string, choices: Choices, seed: string): Match {
	const record = newRecord(game, choices, seed);
	if (record instanceof Refusal) throw new RangeError(record.message);
	return new Match(record);
}
