import type {Coroutine} from '../../engine/coroutine.js';
import {plural} from '../../engine/text.js';
import type {SeatView} from './rules/types.js';
import type {ShotResult} from './rules/view.js';
import {solverTurns} from './solver/play-out.js';

const MARKS: Record<ShotResult, string> = {miss: '-', hit: 'x', sunk: 'X'};

const MARKS_A_LINE = 30;

/** The shareable result: the player's turns and the solver's, then a character for each shot. */
export function* describeResult({enemy, opponent, outcome, salvo}: SeatView): Coroutine<string[]> {
	const turns = plural(enemy.turns, 'turn');
	const solver = enemy.boats && !salvo ? `, solver ${yield* solverTurns(enemy.boats, enemy)}` : '';
	// If the game is too long for `latest` to hold every shot, repeats are left out.
	const shots = enemy.latest.length === enemy.fired ? enemy.latest : enemy.shots;
	const run = shots.map(({result}) => MARKS[result]).join('');
	return [
		`${opponent ? `${outcome} in ${turns}` : turns}${solver}`,
		...(run.match(new RegExp(`.{1,${MARKS_A_LINE}}`, 'g')) ?? []),
	];
}
