import {Problem} from '../engine/problem.js';
import {errorReason} from '../text/causes.js';
import type {Assignment, Verdict} from './assignment.js';
import {build} from './build.js';
import {Program, ProgramStopped} from './program.js';
import {BUILD, type Check, type Checker, type Submission, unbuildable} from './results.js';
import {findSolution, hashOf} from './sources.js';
import {inTemporaryFolder, type Toolchain} from './toolchain.js';

export function createChecker(assignments: readonly Assignment[], toolchain: Toolchain): Checker {
	return async (path, onProgress, signal) => {
		const solution = findSolution(assignments, path);
		if (solution instanceof Problem) return unbuildable(path, solution);
		const {game, rules, byHand, check} = solution.assignment;
		const checks = [BUILD, ...Object.entries(rules).map(([id, rule]) => ({id, rule}))];
		let submission: Submission = {path, game, hash: hashOf(solution.sources), checks, byHand};
		const record = (verdictFor: (check: Check) => Verdict | false): void => {
			submission = {...submission, checks: submission.checks.map(check => ({...check, ...verdictFor(check)}))};
			onProgress?.(submission);
		};
		onProgress?.(submission);
		const whyUnchecked = await inTemporaryFolder(async folder => {
			const built = await build(solution, toolchain, folder, signal);
			record(({id}) => id === BUILD.id && built);
			if (built.status === 'failed') return undefined;
			const program = new Program(toolchain, folder, [...solution.sources.keys()], signal);
			try {
				for await (const [checked, verdict] of check(program)) record(({id}) => id === checked && verdict);
				return undefined;
			} finally {
				program.stop();
			}
		}).catch(error => (error instanceof ProgramStopped ? error.message : `Cannot check it: ${errorReason(error)}.`));
		record(({status}) => !status && {status: 'unknown', actual: whyUnchecked});
		return submission;
	};
}
