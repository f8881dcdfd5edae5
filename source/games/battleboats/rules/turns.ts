import {formatPoint, type Point} from '../../../engine/grid.js';
import type {Seat} from '../../../engine/rules.js';
import type {HouseRules} from './house-rules.js';
import type {Answer, ShotLog} from './shot-log.js';
import {type Move, type Options, other, type SeatView} from './types.js';

/** The shots in a salvo: one for each of the shooter's boats afloat, but no more than the cells that are left. */
export function salvoSize({salvo}: Options, home: ShotLog, enemy: ShotLog): number | undefined {
	return salvo ? Math.max(1, Math.min(home.afloat, enemy.unshot)) : undefined;
}

/** The cells that a move shoots at. Throws a `RangeError` unless it is one shot, or the whole salvo that is due. */
export function cellsShotBy(move: Move, salvo: number | undefined): readonly Point[] {
	if (move.kind === 'shot' && salvo === undefined) return [{x: move.x, y: move.y}];
	if (move.kind !== 'shot' && move.kind !== 'salvo') throw new RangeError('That move has no place in this game.');
	if (salvo === undefined) throw new RangeError('This game has no salvos.');
	const shots = move.kind === 'salvo' ? move.shots : [];
	if (shots.length === salvo && new Set(shots.map(formatPoint)).size === salvo) return shots;
	throw new RangeError(`This salvo needs ${salvo === 1 ? '1 cell' : `${salvo} different cells`}.`);
}

function earnsShot({again = false}: HouseRules, answers: readonly Answer[]): boolean {
	return again && answers.some(({result}) => result !== 'miss');
}

/** Whether the view's seat shoots again because its last shot hit. */
export function hasEarnedShot({rules, enemy, outcome}: SeatView): boolean {
	return !outcome && earnsShot(rules, enemy.latest.slice(-1));
}

export function nextShooter(options: Options, seat: Seat, answers: readonly Answer[]): Seat {
	return !options.seats || earnsShot(options, answers) ? seat : other(seat);
}
