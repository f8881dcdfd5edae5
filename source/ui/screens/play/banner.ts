import type {Snapshot} from '../../../engine/snapshot.js';
import {IDENTITY_FIELDS, type Identity, identityRows} from '../../../saves/profile.js';
import type {App} from '../../app.js';
import {tones} from '../../theme.js';

export function showsBanner({launch}: App, {turns, game}: Snapshot): boolean {
	return launch.showBanner && turns === 0 && game.handout?.hasBanner === true;
}

export function hasBlanks(identity: Identity): boolean {
	return IDENTITY_FIELDS.some(field => !identity[field]);
}

/** The banner's fields, and an offer to fill in any that are blank. */
export function bannerRows(identity: Identity): string[] {
	const rows = identityRows(identity).map(([label, value]) => `${tones.quiet(`${label}:`)} ${value}`);
	return [...rows, ...(hasBlanks(identity) ? [`${tones.strong('i')} fills in your banner`] : [])];
}
