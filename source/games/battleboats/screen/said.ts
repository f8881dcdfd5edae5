import {formatPoint} from '../../../engine/grid.js';
import {badge, type Tone, tones} from '../../../ui/theme.js';
import {covers} from '../rules/placement.js';
import {type BoardView, volleyOf} from '../rules/shot-log.js';
import type {Shot} from '../rules/view.js';
import {announce} from '../wording.js';

const BADGES: Record<Shot['result'], Tone> = {miss: tones.splash, hit: tones.hit, sunk: tones.warning};
const LOGGED: Record<Shot['result'], Tone> = {miss: tones.quiet, hit: tones.bad, sunk: tones.accent};

/** A shot in the list of moves. A location too long for it is far off the board. */
export function describeLogged(shot: Shot): string {
	const place = formatPoint(shot);
	return `${(place.length > 5 ? 'off' : place).padEnd(5)} ${LOGGED[shot.result](shot.result)}`;
}

/** Several shots at once: each result with its cells, the best first. */
function describeVolley(sea: BoardView): string {
	const shots = volleyOf(sea);
	const wreckAt = (shot: Shot): string => ` (the ${sea.sunk.find(boat => covers(boat, shot))?.length}-boat)`;
	const describe = (shot: Shot): string => formatPoint(shot) + (shot.result === 'sunk' ? wreckAt(shot) : '');
	const groups = (['sunk', 'hit'] as const).flatMap(result => {
		const cells = shots.filter(shot => shot.result === result).map(describe);
		return cells.length > 0 ? `${BADGES[result](result)} at ${cells.join(', ')}` : [];
	});
	const misses = shots.filter(shot => shot.result === 'miss').length;
	return [...groups, ...(misses > 0 ? [`${misses} ${misses === 1 ? 'miss' : 'misses'}`] : [])].join('; ');
}

/** The player's last move at this sea. */
export function describeShot(sea: BoardView): string[] {
	const shot = sea.latest.at(-1);
	if (!shot) return [];
	if (sea.volley > 1) return [describeVolley(sea)];
	const wreck = shot.result === 'sunk' ? `, ${tones.strong(`the ${sea.sunk.at(-1)?.length}-boat is down`)}` : '';
	return [`${badge(shot.result, BADGES[shot.result])} at ${formatPoint(shot)}${wreck}`];
}

/** Someone else's last move at this sea, with the boat that it struck if that is known. */
export function describeReply(sea: BoardView, shooter: string, owner: 'your' | 'the'): string[] {
	const {latest, sunk, boats = sunk} = sea;
	const shot = latest.at(-1);
	if (!shot) return [];
	if (sea.volley > 1) return [`${shooter}: ${describeVolley(sea)}`];
	const boat = boats.find(placement => covers(placement, shot));
	const which = boat && shot.result !== 'miss' ? `, ${owner} ${boat.length}-boat` : '';
	return [`${announce(shooter, shot)} ${BADGES[shot.result](shot.result)}${which}`];
}
