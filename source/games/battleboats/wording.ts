import {plural} from '../../engine/text.js';
import {type BattleboatsView, isAllSunk} from './view.js';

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
