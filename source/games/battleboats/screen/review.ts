import type {Coroutine} from '../../../engine/coroutine.js';
import {formatPoint} from '../../../engine/grid.js';
import {plural} from '../../../engine/text.js';
import type {Judgement, Reviewer} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import type {SeatView} from '../rules/types.js';
import {gradeOf, turnsLost, turnsOfLuck} from '../solver/assess.js';
import {cluesOf} from '../solver/clues.js';
import {solverTurns} from '../solver/play-out.js';
import {aimOf, type Mistake, reviewShot} from '../solver/review.js';

/** A sentence that gives par: the solver's turns on the same layout. */
export function* compareWithSolver({enemy, outcome, cause, salvo}: SeatView): Coroutine<string> {
	if (!outcome || cause || salvo || !enemy.boats) return '';
	const turns = yield* solverTurns(enemy.boats, enemy);
	return `Par on this layout is ${tones.strong(plural(turns, 'turn'))}.`;
}

const MISTAKES: Record<Mistake, string> = {
	'off-board': 'Shot off the board',
	repeat: 'Shot a cell twice',
	'no-fit': 'Shot where none fits',
	'left-boat': 'Left a damaged boat',
	'follow-up': 'Wrong side of a hit',
	hunt: 'Searched a poor spot',
};

function* judge({enemy: before}: SeatView, {enemy: after}: SeatView): Coroutine<Judgement | undefined> {
	const shot = after.latest.at(-1);
	if (!shot || after.turns === before.turns) return undefined;
	const {best, cost, luck, mistake} = yield* reviewShot(before, shot);
	const played = `${shot.result} at ${formatPoint(shot)}`;
	return {cell: shot, played, best: {cell: best, words: formatPoint(best)}, cost, luck, mistake: MISTAKES[mistake]};
}

/** The reviewer, or why there is none: it needs single shots by one player, and answers that are known to be true. */
export function reviewerFor({opponent, rules, outcome, cause, enemy}: SeatView): Reviewer<SeatView> | string {
	if (rules.salvo) return 'Salvos have no review, which weighs one shot at a time.';
	if (opponent === 'friend') return "Two players at one keyboard get no review, which follows one player's shots.";
	if (opponent === 'remote' && (!outcome || cause))
		return 'A game with a friend has a review only if it was played out.';
	function* totalLuck(): Coroutine<number> {
		return yield* turnsOfLuck(enemy, yield* turnsLost(enemy));
	}
	return {
		unit: 'turns',
		evenLuck: 3,
		gradeOf,
		judge,
		totalLuck: enemy.sunk.length === enemy.fleet.length ? totalLuck : undefined,
		*quickGrade() {
			return enemy.fired > 0 ? gradeOf(yield* turnsLost(enemy), enemy.fired) : '';
		},
		*costAt(view, cell) {
			return aimOf(cluesOf(view.enemy), cell).cost;
		},
	};
}
