import type {Finished} from './definition.js';
import {botCommand, EVENT_DRIVEN, isPerson, type Player} from './player.js';
import type {GameRecord} from './record.js';

/** The player for each seat. A bot's command is never run unless it is among the `allowed` ones. */
export function playersOf(
	record: GameRecord,
	finished: Iterable<Finished<unknown>> = [],
	allowed: readonly string[] = [],
): Player[] {
	return record.players.map(name => {
		const command = botCommand(name);
		const isPassive = isPerson(name) || (command !== undefined && !allowed.includes(command));
		return (isPassive ? undefined : record.game.opponents?.createPlayer(name, record, finished)) ?? EVENT_DRIVEN;
	});
}
