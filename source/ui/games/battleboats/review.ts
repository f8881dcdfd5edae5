import {formatPoint} from '../../../engine/grid.js';
import {plural} from '../../../engine/text.js';
import type {Work} from '../../../engine/work.js';
import type {SeaView} from '../../../games/battleboats/moves.js';
import {workOutChances} from '../../../games/battleboats/solver/chances.js';
import {solverTurns} from '../../../games/battleboats/solver/review.js';
import {gridFor} from '../../../games/battleboats/waters.js';
import {bestChance, formatChance} from '../../heat.js';
import {tones} from '../../theme.js';

/** A finished game's turns beside the solver's on the same layout. */
export function* reviewGame({enemy, outcome, cause, salvo}: SeaView): Work<string> {
	if (!outcome || cause || salvo || !enemy.boats) return '';
	const turns = yield* solverTurns(enemy.boats, enemy);
	const cheer = outcome === 'won' && enemy.turns < turns ? ' You beat it!' : '';
	return `The solver takes ${tones.strong(plural(turns, 'turn'))} on this layout.${cheer}`;
}

/** The chance that a turn's shot had, beside the best that was on offer. */
export function* reviewTurn({enemy: before}: SeaView, {enemy: after, versus}: SeaView): Work<string> {
	const shot = after.latest.at(-1);
	if (!shot || after.turns === before.turns || after.volley > 1 || versus === 'friend') return '';
	const chances = yield* workOutChances(before);
	const best = bestChance(chances);
	const [had, offered] = [chances[shot.y]?.[shot.x] ?? 0, best].map(chance => tones.strong(formatChance(chance)));
	const place = had === offered ? shot : (gridFor(before).cells.find(({x, y}) => chances[y]?.[x] === best) ?? shot);
	return `This shot's chance was ${had}. The best on offer was ${offered}, at ${formatPoint(place)}.`;
}
