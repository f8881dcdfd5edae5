import {formatPoint} from '../../engine/grid.js';
import {plural} from '../../engine/text.js';
import type {VersusView} from './versus.js';
import {type BattleboatsView, isAllSunk, type Shot} from './view.js';

/** Asks for a shot. */
export const SHOT_PROMPT = 'Enter a location (x y): ';

/** Offers debug mode. */
export const DEBUG_QUESTION = 'Do you want to see the board?';

/** The last line of a game. */
export function describeScore(turns: number): string {
	return `All boats are sunk. The total number of turns is ${turns}.`;
}

/** How a game stands, in a few words. */
export function summarizeBattleboats(view: BattleboatsView): string {
	const turns = plural(view.shots.length, 'turn');
	if (isAllSunk(view)) return `sank ${plural(view.fleet.length, 'boat')} in ${turns}`;
	return `unfinished after ${turns}, ${view.sunk.length}/${view.fleet.length} sunk`;
}

/** The computer's shot and its result. */
export function describeReply(reply: Shot): string {
	return `The computer shoots at ${formatPoint(reply)}: ${reply.result}`;
}

/** The last line of a game against the computer. */
export function describeWinner({winner, enemy}: VersusView): string {
	const turns = enemy.shots.length;
	return winner === 'player'
		? `${describeScore(turns)} You won.`
		: `The computer sank your fleet in ${plural(turns, 'turn')}. You lose.`;
}

/** How a game against the computer stands, in a few words. */
export function summarizeVersus({winner, enemy}: VersusView): string {
	const turns = plural(enemy.shots.length, 'turn');
	if (!winner) return `unfinished after ${turns}`;
	return `${winner === 'player' ? 'won' : 'lost'} in ${turns}`;
}
