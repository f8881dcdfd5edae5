import {createRandom} from '../engine/random.js';
import {type Aid, RECORD_VERSION} from '../engine/record.js';
import type {Identity} from '../profile/identity.js';
import {DEFAULT_FLEET} from './battleboats/fleet.js';
import {type Placement, scatter} from './battleboats/placement.js';
import {battleboats} from './battleboats/rules.js';
import type {Level} from './battleboats/versus.js';
import type {BattleboatsRecord, GameRecord, PaintballRecord, VersusRecord} from './catalog.js';
import {type PaintballLayout, placePeople} from './paintball/rules.js';

/** A new game of Paintball, as asked for. Given positions override the seed. */
export type PaintballSetup = Partial<PaintballLayout> & {readonly game: 'paintball'; readonly scout?: boolean};

/** A new game of Battleboats, as asked for. Given boats override the seed and the fleet. */
export type BattleboatsSetup = {
	readonly game: 'battleboats';
	readonly fleet?: readonly number[];
	readonly boats?: readonly Placement[];
	/** Plays against the computer, whose fleet is then the hidden one. */
	readonly versus?: Level;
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
	const options = setup.scout ? {scout: true} : {};
	return {version: RECORD_VERSION, game: 'paintball', options, seed, layout, aids, moves: []};
}

/** A Battleboats record with no moves yet. */
export function dealBattleboats({fleet, boats}: BattleboatsSetup, seed: string): BattleboatsRecord {
	const options = {fleet: boats?.map(boat => boat.length) ?? fleet ?? DEFAULT_FLEET};
	const layout = boats ? {boats} : battleboats.deal(options, createRandom(seed));
	return {version: RECORD_VERSION, game: 'battleboats', options, seed, layout, aids: aidsFor(boats), moves: []};
}

/** A dealt game of Battleboats as one against the computer, once the player has placed their `own` fleet. */
export function dealVersus(solo: BattleboatsRecord, level: Level, own: readonly Placement[]): VersusRecord {
	return {...solo, game: 'versus', options: {...solo.options, level, own}, moves: []};
}

/** The player's fleet, with the boats not yet `placed` put at random. It has no bearing on the hidden layout. */
export function placeRest(fleet: readonly number[], placed: readonly Placement[], seed: string, roll = 0): Placement[] {
	return scatter(fleet.slice(placed.length), createRandom(`${seed}\nown\n${roll}`), {}, placed);
}

/** A one-sided record with no moves yet. Both front ends deal here, so a seed means the same in each. */
export function deal(setup: Setup, seed: string): GameRecord {
	return setup.game === 'paintball' ? dealPaintball(setup, seed) : dealBattleboats(setup, seed);
}

/** The set-up for another game like this one, with a layout of its own. */
export function setupLike(record: GameRecord): Setup {
	if (record.game === 'paintball') return {game: 'paintball', scout: record.options.scout};
	return {
		game: 'battleboats',
		fleet: record.options.fleet,
		versus: record.game === 'versus' ? record.options.level : undefined,
	};
}
