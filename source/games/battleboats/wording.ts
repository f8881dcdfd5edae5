import {formatPoint} from '../../engine/grid.js';
import {plural} from '../../engine/text.js';
import type {SeaView} from './rules.js';
import type {Shot} from './view.js';

/** Asks for a shot. */
export const SHOT_PROMPT = 'Enter a location (x y): ';

/** The game and its mode, as a heading. */
export function titleOf({versus}: {readonly versus?: string}): string {
	return versus ? `Battleboats vs ${versus}` : 'Battleboats';
}

/** The computer's shot and its result. */
export function describeReply(reply: Shot): string {
	return `The computer shoots at ${formatPoint(reply)}: ${reply.result}`;
}

/** The last line of a game. */
export function describeEnd({versus, outcome, enemy: {turns}}: SeaView): string {
	if (outcome === 'lost') return `The computer sank your fleet in ${plural(turns, 'turn')}. You lose.`;
	const score = `All boats are sunk. The total number of turns is ${turns}.`;
	return versus ? `${score} You won.` : score;
}

/** How a game stands, in a few words. */
export function standingOf({versus, outcome, enemy}: SeaView): string {
	const turns = plural(enemy.turns, 'turn');
	if (versus) return outcome ? `${outcome} in ${turns}` : `unfinished after ${turns}`;
	if (outcome) return `sank ${plural(enemy.fleet.length, 'boat')} in ${turns}`;
	return `unfinished after ${turns}, ${enemy.sunk.length}/${enemy.fleet.length} sunk`;
}
