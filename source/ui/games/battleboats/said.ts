import {formatPoint} from '../../../engine/grid.js';
import {covers} from '../../../games/battleboats/placement.js';
import type {Sea} from '../../../games/battleboats/sea.js';
import type {Shot} from '../../../games/battleboats/view.js';
import {announce} from '../../../games/battleboats/wording.js';
import {badge, type Tone, tones} from '../../theme.js';

const BADGES: Record<Shot['result'], Tone> = {miss: tones.splash, hit: tones.hit, sunk: tones.warning};
const LOGGED: Record<Shot['result'], Tone> = {miss: tones.quiet, hit: tones.bad, sunk: tones.accent};

/** A shot in the list of moves. A location too long for it is far off the board. */
export function describeLogged(shot: Shot): string {
	const place = formatPoint(shot);
	return `${(place.length > 5 ? 'off' : place).padEnd(5)} ${LOGGED[shot.result](shot.result)}`;
}

/** The player's last shot at this sea. */
export function describeShot({latest, sunk}: Sea): string[] {
	const shot = latest.at(-1);
	if (!shot) return [];
	const wreck = shot.result === 'sunk' ? `, ${tones.strong(`the ${sunk.at(-1)?.length}-boat is down`)}` : '';
	return [`${badge(shot.result, BADGES[shot.result])} at ${formatPoint(shot)}${wreck}`];
}

/** Someone else's last shot at this sea, with the boat that it struck if that is known. */
export function describeReply({latest, sunk, boats = sunk}: Sea, shooter: string, owner: 'your' | 'the'): string[] {
	const shot = latest.at(-1);
	if (!shot) return [];
	const boat = boats.find(placement => covers(placement, shot));
	const which = boat && shot.result !== 'miss' ? `, ${owner} ${boat.length}-boat` : '';
	return [`${announce(shooter, shot)} ${BADGES[shot.result](shot.result)}${which}`];
}
