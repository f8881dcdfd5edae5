import {tmpdir} from 'node:os';
import {Problem} from '../../engine/problem.js';
import {errorReason} from '../../system/causes.js';
import {inTemporaryFolder} from '../../system/temporary-folder.js';
import type {Verdict} from './assignment.js';
import {assignment as battleboats} from './battleboats/assignment.js';
import {build} from './build.js';
import {assignment as paintball} from './paintball/assignment.js';
import {Program, ProgramStopped} from './program.js';
import {BUILD, type Check, type Checker, type Submission, unbuildable} from './results.js';
import {findSolution, hashOf} from './sources.js';
import {findMachineFault, findToolchain, type SandboxFinder, type Toolchain, trapping} from './toolchain.js';

/** An assignment with fixed file names goes first, since its folder may also hold a main program. */
const ASSIGNMENTS = [battleboats, paintball];

/** The checker looks for its tools and its sandbox once, when the first solution has been found. */
export function createChecker(getSandbox: SandboxFinder): Checker {
	let finding: Promise<Toolchain | Problem> | undefined;
	return async (path, onProgress, signal) => {
		const solution = findSolution(ASSIGNMENTS, path);
		if (solution instanceof Problem) return unbuildable(path, solution);
		finding ??= findToolchain(getSandbox);
		const machine = await finding;
		if (machine instanceof Problem) return machine;
		const {game, rules, byHand, check, driver} = solution.assignment;
		// A whole program is run thousands of times, which the address sanitizer would slow down.
		const toolchain = driver ? machine : {...machine, sanitizers: trapping('bounds,return')};
		const {compiler, sandbox, sanitizers} = toolchain;
		const tools = {compiler: compiler.version, sandbox: sandbox.kind, sanitizers: sanitizers.name};
		const checks = [BUILD, ...Object.entries(rules).map(([id, rule]) => ({id, rule}))];
		let submission: Submission = {path, game, hash: hashOf(solution.sources), tools, checks, byHand};
		const record = (verdictFor: (check: Check) => Verdict | false): void => {
			submission = {...submission, checks: submission.checks.map(check => ({...check, ...verdictFor(check)}))};
			onProgress?.(submission);
		};
		const finish = (whyUnchecked?: string): Submission => {
			record(({status}) => !status && {status: 'unknown', actual: whyUnchecked});
			return submission;
		};
		onProgress?.(submission);
		return inTemporaryFolder(async folder => {
			const {verdict: built, messages} = await build(solution, toolchain, folder, signal);
			const fault = built.status !== 'passed' && !signal?.aborted && (await findMachineFault(toolchain));
			if (fault) return fault;
			record(({id}) => id === BUILD.id && built);
			if (built.status !== 'passed') return finish();
			const program = new Program(toolchain, folder, [...solution.sources.keys()], messages, signal);
			try {
				for await (const [checked, verdict] of check(program)) record(({id}) => id === checked && verdict);
				return finish();
			} finally {
				program.stop();
			}
		}).catch(error => {
			if (error instanceof ProgramStopped) return finish(error.message);
			if (!error.syscall) return finish(`Cannot check it: ${errorReason(error)}.`);
			return new Problem(`Cannot build in ${tmpdir()}: ${errorReason(error)}. Set TMPDIR to another folder.`);
		});
	};
}
