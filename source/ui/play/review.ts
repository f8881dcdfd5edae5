import {CELLS, formatPoint, isOnGrid} from '../../engine/grid.js';
import {rewind} from '../../engine/record.js';
import {plural} from '../../engine/text.js';
import type {Work} from '../../engine/work.js';
import {workOutChances} from '../../games/battleboats/solver/chances.js';
import {solverTurns} from '../../games/battleboats/solver/review.js';
import {isAllSunk} from '../../games/battleboats/view.js';
import {type GameRecord, type Position, positionOf, seaOf} from '../../games/catalog.js';
import {tones} from '../theme.js';
import {bestChance, formatChance} from './heat.js';

/** A finished game's turns beside the solver's on the same layout. Paintball has no review. */
export function* reviewGame(position: Position): Work<string> {
	if (position.game === 'paintball' || !position.isOver) return '';
	const sea = seaOf(position);
	const solver = tones.strong(plural(yield* solverTurns(position.record.layout.boats), 'turn'));
	const yours = isAllSunk(sea) ? `You took ${tones.strong(plural(sea.shots.length, 'turn'))}. ` : '';
	return `${yours}The solver takes ${solver} on this layout.`;
}

/** The chance that a record's shot had, counting from 1, beside the best that was on offer. */
export function* reviewShot(record: GameRecord, turn: number): Work<string> {
	const shot = record.moves[turn - 1];
	if (!shot) return '';
	const before = positionOf(rewind(record, turn - 1));
	if (before.game === 'paintball') return '';
	const chances = yield* workOutChances(seaOf(before));
	const best = bestChance(chances);
	const [had, offered] = [isOnGrid(shot) ? (chances[shot.y]?.[shot.x] ?? 0) : 0, best].map(chance =>
		tones.strong(formatChance(chance)),
	);
	const place = had === offered ? shot : (CELLS.find(({x, y}) => chances[y]?.[x] === best) ?? shot);
	return `This shot's chance was ${had}. The best on offer was ${offered}, at ${formatPoint(place)}.`;
}
