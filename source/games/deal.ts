import type {Identity} from '../engine/identity.js';
import {createRandom} from '../engine/random.js';
import {type Aid, RECORD_VERSION} from '../engine/record.js';
import {DEFAULT_FLEET} from './battleboats/fleet.js';
import type {Placement} from './battleboats/placement.js';
import {battleboats} from './battleboats/rules.js';
import type {BattleboatsRecord, GameRecord, PaintballRecord} from './catalog.js';
import {type PaintballLayout, placePeople} from './paintball/rules.js';

/** A new game of Paintball, as asked for. Given positions override the seed. */
export type PaintballSetup = Partial<PaintballLayout> & {readonly game: 'paintball'};

/** A new game of Battleboats, as asked for. Given boats override the seed and the fleet. */
export type BattleboatsSetup = {
	readonly game: 'battleboats';
	readonly fleet?: readonly number[];
	readonly boats?: readonly Placement[];
};

/** A new game of either kind. */
export type Setup = PaintballSetup | BattleboatsSetup;

/** How a game opens, beside its set-up. */
export type Opening = {
	readonly seed: string;
	/** Whether to show what is hidden from the start. */
	readonly debug: boolean;
	/** Whose banner Paintball shows, if it shows one. */
	readonly banner?: Identity;
};

function aidsFor(fixed: unknown): Aid[] {
	return fixed ? ['fixed'] : [];
}

/** A Paintball record with no moves yet. */
export function dealPaintball(setup: PaintballSetup, seed: string): PaintballRecord {
	const layout = placePeople(setup, createRandom(seed));
	const aids = aidsFor(setup.opponent ?? setup.partner);
	return {version: RECORD_VERSION, game: 'paintball', options: {}, seed, layout, aids, moves: []};
}

/** A Battleboats record with no moves yet. */
export function dealBattleboats({fleet, boats}: BattleboatsSetup, seed: string): BattleboatsRecord {
	const options = {fleet: boats?.map(boat => boat.length) ?? fleet ?? DEFAULT_FLEET};
	const layout = boats ? {boats} : battleboats.deal(options, createRandom(seed));
	return {version: RECORD_VERSION, game: 'battleboats', options, seed, layout, aids: aidsFor(boats), moves: []};
}

/** A record with no moves yet. Both front ends deal here, so a seed means the same in each. */
export function deal(setup: Setup, seed: string): GameRecord {
	return setup.game === 'paintball' ? dealPaintball(setup, seed) : dealBattleboats(setup, seed);
}

/** The set-up for another game like this one, with a layout of its own. */
export function setupLike(record: GameRecord): Setup {
	return record.game === 'paintball' ? {game: 'paintball'} : {game: 'battleboats', fleet: record.options.fleet};
}
