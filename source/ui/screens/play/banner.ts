import type {Snapshot} from '../../../engine/snapshot.js';
import {IDENTITY_FIELDS, IDENTITY_LABELS, type Identity} from '../../../saves/profile.js';
import type {App} from '../../app.js';
import {tones} from '../../theme.js';

export function showsBanner({launch}: App, {turns, game}: Snapshot): boolean {
	return launch.showBanner && turns === 0 && game.handout?.hasBanner === true;
}

export function hasBlanks(identity: Identity): boolean {
	return IDENTITY_FIELDS.some(field => !identity[field]);
}

/** The banner's fields that are filled in, and an offer to fill in the rest. */
export function bannerRows(identity: Identity): string[] {
	const filled = IDENTITY_FIELDS.filter(field => identity[field]);
	const rows = filled.map(field => tones.quiet(`${IDENTITY_LABELS[field]}:`.padEnd(12)) + identity[field]);
	return [...rows, ...(hasBlanks(identity) ? [`${tones.strong('i')} fills in your banner`] : [])];
}
