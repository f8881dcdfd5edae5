import {Problem} from '../../../engine/problem.js';
import {errorReason} from '../../../system/causes.js';
import {makeTemporaryFolder, removeTemporaryFolder} from '../../../system/temporary-folder.js';
import {build} from '../build.js';
import {readSolution} from '../checker.js';
import {chanceFor} from '../paintball/layouts.js';
import {Program} from '../program.js';
import type {CheckOptions} from '../results.js';
import {findToolchain, type SandboxFinder, withQuickSanitizers} from '../toolchain.js';
import {Checkoff} from './checkoff.js';

type OpenOptions = Pick<CheckOptions, 'starter' | 'student'> & {readonly seed: string; readonly signal: AbortSignal};

/** Builds and starts the program at a path. It runs, and its folder lasts, until the signal. */
export async function openCheckoff(
	path: string,
	getSandbox: SandboxFinder,
	options: OpenOptions,
): Promise<Checkoff | Problem> {
	const {seed, starter, signal} = options;
	const solution = await readSolution(options.student ?? path, starter);
	if (solution instanceof Problem) return solution;
	const machine = await findToolchain(getSandbox);
	if (machine instanceof Problem) return machine;
	try {
		const folder = makeTemporaryFolder();
		signal.addEventListener('abort', () => removeTemporaryFolder(folder));
		const built = await build(
			solution,
			solution.assignment.driver ? machine : withQuickSanitizers(machine),
			folder,
			signal,
		);
		if (!built.program || signal.aborted)
			return new Problem(`${built.programVerdict.actual} To see more, use: blindshot check`);
		const program = new Program(built.program, signal, Infinity);
		return await new Checkoff(path, built, program, chanceFor(seed)).start(signal);
	} catch (error) {
		return new Problem(`Cannot run it: ${errorReason(error)}`);
	}
}
