import {formatPoint} from '../../../engine/grid.js';
import {badge, type Tone, tones} from '../../../ui/theme.js';
import {gridFor} from '../rules/board-options.js';
import {covers} from '../rules/placement.js';
import {type BoardView, lastShotsOf} from '../rules/shot-log.js';
import type {Shot} from '../rules/view.js';

const BADGES: Record<Shot['result'], Tone> = {miss: tones.splash, hit: tones.hit, sunk: tones.warning};
const LOGGED: Record<Shot['result'], Tone> = {miss: tones.quiet, hit: tones.bad, sunk: tones.accent};

/** A shot in the list of moves. */
export function describeLogged(shot: Shot): string {
	return `${LOGGED[shot.result](shot.result.padEnd(4))} at ${formatPoint(shot)}`;
}

/** Why a shot could only miss, if it could. A board's `shots` hold only the first shot at each cell. */
function explainMiss(board: BoardView, shot: Shot): string {
	if (!gridFor(board).has(shot)) return ': off the board';
	return board.shots.includes(shot) ? '' : ': already shot';
}

/** Describes a salvo: the cells sunk, the cells hit, then the number of misses. */
function describeVolley(board: BoardView): string {
	const shots = lastShotsOf(board);
	const wreckAt = (shot: Shot): string => ` (the ${board.sunk.find(boat => covers(boat, shot))?.length}-boat)`;
	const describe = (shot: Shot): string => formatPoint(shot) + (shot.result === 'sunk' ? wreckAt(shot) : '');
	const groups = (['sunk', 'hit'] as const).flatMap(result => {
		const cells = shots.filter(shot => shot.result === result).map(describe);
		return cells.length > 0 ? `${BADGES[result](result)} at ${cells.join(', ')}` : [];
	});
	const misses = shots.filter(shot => shot.result === 'miss').length;
	return [...groups, ...(misses > 0 ? [`${misses} ${misses === 1 ? 'miss' : 'misses'}`] : [])].join('; ');
}

/** The last shot. `isCaption` leaves out its result, which then stands above in large letters. */
export function describeShot(board: BoardView, isCaption = false): string[] {
	const shot = board.latest.at(-1);
	if (!shot) return [];
	if (board.lastShotCount > 1) return [describeVolley(board)];
	const wreck = shot.result === 'sunk' ? `, ${tones.strong(`the ${board.sunk.at(-1)?.length}-boat is down`)}` : '';
	const place = `at ${formatPoint(shot)}${explainMiss(board, shot)}${wreck}`;
	return [isCaption ? place : `${badge(shot.result, BADGES[shot.result])} ${place}`];
}

/** A side's last move in a game for two, where there is room for only a few words. */
export function describeBriefly(board: BoardView): string[] {
	const shot = board.latest.at(-1);
	if (!shot) return [];
	return [
		board.lastShotCount > 1
			? describeVolley(board)
			: `${BADGES[shot.result](shot.result)} at ${formatPoint(shot)}${explainMiss(board, shot)}`,
	];
}
