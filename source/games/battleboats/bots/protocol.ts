// The lines of the bot protocol, version 1. docs/bots.md describes it, and later releases must go on speaking it.
import {matchWord, parseInteger, parsePoint, tokenize} from '../../../engine/answers.js';
import {formatPoint, type Point} from '../../../engine/grid.js';
import {Problem} from '../../../engine/problem.js';
import {gridFor} from '../rules/board-options.js';
import {covers, type Placement, placementAt} from '../rules/placement.js';
import type {BoardView} from '../rules/shot-log.js';
import type {SeatView} from '../rules/types.js';
import type {Shot} from '../rules/view.js';

export const GREETING = 'blindshot 1';

const direction = ({vertical}: Placement): string => (vertical ? 'V' : 'H');

export function openingLines({enemy, rules}: SeatView): string[] {
	const inForce = (['apart', 'again'] as const).filter(rule => rules[rule]);
	return [`game ${gridFor(enemy).size} ${enemy.fleet.join(' ')}`, ...inForce.map(rule => `rule ${rule}`)];
}

/** The shots at a board after the first `count`. If `latest` no longer reaches back that far, repeats are left out. */
function shotsAfter(board: BoardView | undefined, count: number): readonly Shot[] {
	const missing = (board?.fired ?? 0) - count;
	if (!board || missing === 0) return [];
	return missing <= board.latest.length ? board.latest.slice(-missing) : board.shots;
}

/** What has happened since the bot was told of this many of its own shots, and of its opponent's. */
export function newsLines({enemy, home}: SeatView, told: {own: number; incoming: number}): string[] {
	const own = shotsAfter(enemy, told.own).map(shot => {
		const wreck = shot.result === 'sunk' && enemy.sunk.find(boat => covers(boat, shot));
		return `${shot.result} ${formatPoint(shot)}${wreck ? ` ${formatPoint(wreck)} ${wreck.length} ${direction(wreck)}` : ''}`;
	});
	return [...own, ...shotsAfter(home, told.incoming).map(shot => `incoming ${formatPoint(shot)} ${shot.result}`)];
}

export function closingLines({enemy, outcome}: SeatView): string[] {
	const fleet = enemy.boats?.map(boat => `${formatPoint(boat)} ${direction(boat)}`);
	return [...(fleet ? [`reveal ${fleet.join(' ')}`] : []), `over ${outcome === 'won' ? 'win' : 'loss'}`];
}

export function parseShot(answer: string): Point | undefined {
	const cell = parsePoint(tokenize(answer));
	return cell instanceof Problem ? undefined : cell;
}

/** The boats in an answer to `place`, which may still be an illegal fleet. Undefined if it cannot be read. */
export function parseFleet(answer: string, fleet: readonly number[]): Placement[] | 'random' | undefined {
	const tokens = tokenize(answer);
	if (tokens.join() === 'random') return 'random';
	const boats: Placement[] = [];
	while (tokens.length > 0) {
		const [x, y, way] = [
			parseInteger(tokens.shift()),
			parseInteger(tokens.shift()),
			matchWord(tokens.shift(), ['horizontal', 'vertical']),
		];
		if (x === undefined || y === undefined || !way) return undefined;
		boats.push(placementAt({x, y}, fleet[boats.length] ?? 1, way === 'vertical'));
	}
	return boats;
}
