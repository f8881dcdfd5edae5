import {tmpdir} from 'node:os';
import {Problem} from '../../engine/problem.js';
import {errorReason} from '../../system/causes.js';
import {readDownload, readStudentFiles, type Student} from '../../system/students.js';
import {type Files, readSubmission} from '../../system/submission.js';
import {inTemporaryFolder} from '../../system/temporary-folder.js';
import type {Verdict} from './assignment.js';
import {assignment as battleboats} from './battleboats/assignment.js';
import {type Build, build} from './build.js';
import {assignment as paintball} from './paintball/assignment.js';
import {Program, ProgramStopped} from './program.js';
import {BUILD, type Check, type Checker, type CheckOptions, type Submission, unbuildable} from './results.js';
import {findSolution, type Solution} from './sources.js';
import {findMachineFault, findToolchain, type SandboxFinder, type Toolchain, withQuickSanitizers} from './toolchain.js';

/** An assignment with fixed file names goes first, since its folder may also hold a main program. */
const ASSIGNMENTS = [battleboats, paintball];

async function readFiles(source: string | Student): Promise<Files | Problem> {
	if (typeof source !== 'string') return readStudentFiles(source);
	const [student, another] = (await readDownload(source, () => {})) ?? [];
	if (another)
		return new Problem("It is a whole class's download from Canvas. Give it to the command blindshot check.");
	return student ? readStudentFiles(student) : readSubmission(source);
}

/** The solution in a file, a folder, a zip or a student's files, or what the student should do instead. */
export async function readSolution(source: string | Student, starter?: string): Promise<Solution | Problem> {
	const files = await readFiles(source);
	const supplied = starter ? await readSubmission(starter) : undefined;
	if (supplied instanceof Problem) return new Problem(`The starter, ${starter}: ${supplied.message}`);
	return files instanceof Problem ? files : findSolution(ASSIGNMENTS, files, supplied);
}

/** The checks that no warning can explain, since they play no game. */
const ABOUT_THE_SOURCE = ['build', 'program', 'portable', 'banner', 'size', 'enum', 'switch', 'comments', 'file-name'];

const MAX_WARNINGS = 4;

/** A solution's checklist, before any verdict. */
function listChecks(path: string, {assignment, hash}: Solution): Submission {
	const {game, rules, byHand} = assignment;
	const checks = [BUILD, ...Object.entries(rules).map(([id, rule]) => ({id, rule}))];
	return {path, game, hash, checks, byHand};
}

/** Adds the warnings to a game that went wrong. Those about a function with a check of its own go only to that check. */
function addWarnings(id: string, verdict: Verdict, {solution, warnings}: Build): Verdict {
	const isSpoiled = verdict.status === 'failed' || (verdict.status === 'unknown' && verdict.steps);
	const {driver, rules} = solution.assignment;
	const related = warnings.filter(({method = ''}) => !driver || method === id || !Object.hasOwn(rules, method));
	if (!isSpoiled || ABOUT_THE_SOURCE.includes(id) || related.length === 0) return verdict;
	return {warnings: related.slice(0, MAX_WARNINGS), ...verdict};
}

/** Runs every check on a solution that `build` has compiled. One build can be checked many times. */
export async function checkBuild(path: string, built: Build, options: CheckOptions = {}): Promise<Submission> {
	const {onProgress, signal, answers} = options;
	const {compiler, sandbox, sanitizers} = built.toolchain;
	const tools = {compiler: compiler.version, sandbox: sandbox.kind, sanitizers: sanitizers.name};
	let submission: Submission = {...listChecks(path, built.solution), tools};
	const record = (isAbout: (check: Check) => boolean, verdict: Verdict): Submission => {
		submission = {...submission, checks: submission.checks.map(each => (isAbout(each) ? {...each, ...verdict} : each))};
		onProgress?.(submission);
		return submission;
	};
	const finish = (actual?: string): Submission => record(({status}) => !status, {status: 'unknown', actual});
	record(({id}) => id === BUILD.id, built.verdict);
	for (const [checked, verdict] of built.sourceVerdicts) record(({id}) => id === checked, verdict);
	if (built.verdict.status !== 'passed') return finish();
	const [program, driver] = [built.program, built.driver].map(each => each && new Program(each, signal));
	try {
		for await (const [checked, verdict] of built.solution.assignment.check({...built, program, driver, answers})) {
			// A program that turns out to be another assignment passes no rule, not even those about its source.
			if (checked === BUILD.id) submission = {...listChecks(path, built.solution), tools};
			record(({id}) => id === checked, addWarnings(checked, verdict, built));
		}
		return finish();
	} catch (error) {
		return finish(error instanceof ProgramStopped ? error.message : `Cannot check it: ${errorReason(error)}.`);
	} finally {
		program?.stop();
		driver?.stop();
	}
}

/** The checker looks for its tools and its sandbox once, when the first solution has been found. */
export function createChecker(getSandbox: SandboxFinder): Checker {
	let finding: Promise<Toolchain | Problem> | undefined;
	return async (path, options = {}) => {
		const solution = await readSolution(options.student ?? path, options.starter);
		if (solution instanceof Problem) return unbuildable(path, solution);
		finding ??= findToolchain(getSandbox);
		const machine = await finding;
		if (machine instanceof Problem) return machine;
		const toolchain = solution.assignment.driver ? machine : withQuickSanitizers(machine);
		options.onProgress?.(listChecks(path, solution));
		return inTemporaryFolder(async folder => {
			const built = await build(solution, toolchain, folder, options.signal);
			const fault =
				built.verdict.status !== 'passed' && !options.signal?.aborted && (await findMachineFault(toolchain));
			return fault || checkBuild(path, built, options);
		}).catch(error => {
			if (!error.syscall || error.code === 'ENAMETOOLONG')
				return unbuildable(path, new Problem(`Cannot check it: ${errorReason(error)}.`));
			return new Problem(`Cannot build in ${tmpdir()}: ${errorReason(error)}. Set TMPDIR to another folder.`);
		});
	};
}
