import {createChecker} from '../check/checker.js';
import {type Checker, unbuildable} from '../check/results.js';
import {findToolchain} from '../check/toolchain.js';
import {Problem} from '../engine/problem.js';
import {GAMES} from '../games/list.js';

/** Finds the compiler, and loads each game's assignment. */
export async function openChecker(): Promise<{check: Checker; isSandboxed: boolean} | Problem> {
	const toolchain = await findToolchain();
	if (toolchain instanceof Problem) return toolchain;
	const loaded = await Promise.all(GAMES.flatMap(entry => entry.assignment?.() ?? []));
	// An assignment with fixed file names goes first, since its folder may also hold a main program.
	const assignments = loaded.map(({assignment}) => assignment).sort((a, b) => Number(!a.driver) - Number(!b.driver));
	return {check: createChecker(assignments, toolchain), isSandboxed: toolchain.isSandboxed};
}

/** The full screen's checker. A missing compiler becomes the result of the `build` check. */
export const checkOne: Checker = async (path, ...rest) => {
	const checker = await openChecker();
	return checker instanceof Problem ? unbuildable(path, checker) : checker.check(path, ...rest);
};
