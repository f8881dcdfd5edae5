import type {Coroutine} from '../../../engine/coroutine.js';
import type {Fact} from '../../../engine/scoring.js';
import type {Summary} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import type {SeatView} from '../rules/types.js';
import {gradeOf, turnsLost} from '../solver/assess.js';
import {solverTurns} from '../solver/play-out.js';

/** Par and aim. A salvo has neither, and par needs a fleet that was sunk. */
export function* summarize({enemy, outcome, cause, salvo}: SeatView): Coroutine<Summary> {
	if (cause || salvo || !enemy.boats) return [];
	const aim: Fact = ['Aim', tones.strong(gradeOf(yield* turnsLost(enemy), enemy.fired))];
	if (outcome !== 'won') return [aim];
	const par = yield* solverTurns(enemy.boats, enemy);
	return [['Par', `${tones.strong(String(par))}, the solver's turns`], aim];
}
