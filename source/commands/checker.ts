import {createChecker} from '../check/checker.js';
import type {Checker} from '../check/results.js';
import {createToolchain} from '../check/toolchain.js';
import {Problem} from '../engine/problem.js';
import {GAMES} from '../games/list.js';
import {type Compiler, findCompiler} from '../process/compiler.js';
import {findSandbox, NO_SANDBOX, type Sandbox} from '../process/sandbox.js';

/** Finds the compiler and the sandbox, and loads each game's assignment. */
export async function openChecker(
	getSandbox: (compiler: Compiler) => Promise<Sandbox | Problem>,
): Promise<Checker | Problem> {
	if (process.platform !== 'linux') return new Problem('Checking a program needs Linux. Use a lab machine, or WSL.');
	const compiler = await findCompiler();
	if (compiler instanceof Problem) return compiler;
	const sandbox = await getSandbox(compiler);
	const toolchain = sandbox instanceof Problem ? sandbox : await createToolchain(compiler, sandbox);
	if (toolchain instanceof Problem) return toolchain;
	const loaded = await Promise.all(GAMES.flatMap(entry => entry.assignment?.() ?? []));
	// An assignment with fixed file names goes first, since its folder may also hold a main program.
	const assignments = loaded.map(({assignment}) => assignment).sort((a, b) => Number(!a.driver) - Number(!b.driver));
	return createChecker(assignments, toolchain);
}

/** The full screen's checker, which looks for its tools anew each time. */
export function checkOne(isSandboxed: boolean): Checker {
	return async (...given) => {
		const checker = await openChecker(isSandboxed ? findSandbox : async () => NO_SANDBOX);
		return checker instanceof Problem ? checker : checker(...given);
	};
}
