import {parsePoint, tokenize} from '../engine/answers.js';
import {Problem} from '../engine/problem.js';
import {drawSeed, parseSeed} from '../engine/seed.js';
import {quote} from '../engine/text.js';
import {parseFleet, parsePlacement} from '../games/battleboats/answers.js';
import {checkBoats} from '../games/battleboats/placement.js';
import {LEVELS} from '../games/battleboats/versus.js';
import type {GameName} from '../games/catalog.js';
import type {BattleboatsSetup, PaintballSetup, Setup} from '../games/deal.js';
import {checkPeople, placePeople} from '../games/paintball/rules.js';
import {accept, misuse} from './failure.js';
import type {Flags} from './flags.js';

function paintballSetup(flags: Flags): PaintballSetup {
	const [opponent, partner] = (['opponent', 'partner'] as const).map(person => {
		const text = flags[person];
		return text === undefined ? undefined : accept(person, parsePoint(tokenize(text)));
	});
	// Whoever is not given gets a legal cell, so only the given positions can fail.
	const layout = checkPeople(placePeople({opponent, partner}, Math.random));
	if (layout instanceof Problem) throw misuse(layout.message);
	return {game: 'paintball', opponent, partner, scout: flags.scout};
}

function battleboatsSetup({fleet, boat = [], versus}: Flags): BattleboatsSetup {
	if (fleet !== undefined && boat.length > 0) throw misuse('--fleet and --boat both give the fleet. Keep one.');
	if (fleet !== undefined && tokenize(fleet).length === 0) throw misuse('--fleet needs lengths, such as 5,4,3,3,2.');
	const level = LEVELS.find(name => name === versus?.trim().toLowerCase());
	if (versus !== undefined && !level)
		throw misuse(`--versus: ${quote(versus)} is not a level. Use ${LEVELS.join(', ')}.`);
	const boats = boat.map(text => accept('boat', parsePlacement(tokenize(text))));
	return {
		game: 'battleboats',
		versus: level,
		fleet: fleet === undefined ? undefined : accept('fleet', parseFleet(tokenize(fleet))),
		boats: boats.length === 0 ? undefined : accept('boat', checkBoats(boats)),
	};
}

/** The new game that the flags ask for. */
export function setupFrom(game: GameName, flags: Flags): Setup {
	return game === 'paintball' ? paintballSetup(flags) : battleboatsSetup(flags);
}

/** The seed that the flags ask for, if any. */
export function seedFrom({seed, daily}: Flags): string | undefined {
	if (daily && seed !== undefined) throw misuse('--seed and --daily both give the seed. Keep one.');
	if (daily) return dailySeed();
	return seed === undefined ? undefined : accept('seed', parseSeed(seed));
}

/** Today's date in UTC, so that everyone in a lab has the same one. */
export function dailySeed(): string {
	return new Date().toISOString().slice(0, 10);
}

/** A seed for a game that was given none. */
export function freshSeed(): string {
	return drawSeed(Math.random);
}
