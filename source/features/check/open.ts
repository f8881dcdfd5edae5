import {GAMES} from '../../app/games.js';
import {findSandbox, NO_SANDBOX} from '../../system/sandbox.js';
import {createChecker} from './checker.js';
import type {Checker} from './results.js';
import {findToolchain, type SandboxFinder} from './toolchain.js';

/** Loads each game's assignment. */
export async function openChecker(getSandbox: SandboxFinder): Promise<Checker> {
	const loaded = await Promise.all(GAMES.flatMap(entry => entry.assignment?.() ?? []));
	// An assignment with fixed file names goes first, since its folder may also hold a main program.
	const assignments = loaded.map(({assignment}) => assignment).sort((a, b) => Number(!a.driver) - Number(!b.driver));
	return createChecker(assignments, () => findToolchain(getSandbox));
}

/** The full screen's checker, which looks for its tools anew each time. */
export function checkOne(isSandboxed: boolean): Checker {
	return async (...given) => (await openChecker(isSandboxed ? findSandbox : async () => NO_SANDBOX))(...given);
}
