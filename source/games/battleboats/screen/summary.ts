import type {Coroutine} from '../../../engine/coroutine.js';
import type {Fact} from '../../../engine/scoring.js';
import {plural} from '../../../engine/text.js';
import type {Summary} from '../../../ui/presenter.js';
import {tones} from '../../../ui/theme.js';
import type {SeatView} from '../rules/types.js';
import {gradeOf, turnsLost, turnsOfLuck} from '../solver/assess.js';
import {solverTurns} from '../solver/play-out.js';

/** The turns of luck, either way, that are worth a word. */
const NOTABLE_LUCK = 3;

function describePar(over: number): string {
	if (over === 0) return 'on par';
	return over < 0 ? tones.accent(`${-over} under par`) : `${over} over par`;
}

/** Par, aim and luck. A salvo has none of them, and par and luck need a fleet that was sunk. */
export function* summarize({enemy, outcome, cause, salvo}: SeatView): Coroutine<Summary> {
	if (cause || salvo || !enemy.boats) return {facts: []};
	const lost = yield* turnsLost(enemy);
	const aim: Fact = [
		'Aim',
		`${tones.strong(gradeOf(lost, enemy.fired).padEnd(2))}  ${plural(Math.round(lost), 'turn')} lost`,
	];
	if (outcome !== 'won') return {facts: [aim]};
	const [par, luck] = [yield* solverTurns(enemy.boats, enemy), yield* turnsOfLuck(enemy, lost)];
	const word = Math.abs(luck) < NOTABLE_LUCK ? 'even' : luck > 0 ? 'good' : 'bad';
	return {subtitle: describePar(enemy.turns - par), facts: [aim, ['Luck', word]]};
}
