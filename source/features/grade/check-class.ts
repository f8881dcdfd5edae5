// Checks the students whose files have no stored results, and works out which handout the class did.
import pMap from 'p-map';
import type {GameDefinition} from '../../engine/definition.js';
import {Problem} from '../../engine/problem.js';
import {Failure} from '../../system/failure.js';
import {fingerprintStudent, type Student} from '../../system/students.js';
import {CORES} from '../../system/subprocess.js';
import type {Answers} from '../check/program.js';
import {BUILD, type Checker, isPass} from '../check/results.js';
import {checkStudent} from '../check/student.js';
import type {SandboxFinder} from '../check/toolchain.js';
import type {GradingFolder, Results} from './folder.js';
import type {Outcome} from './grades.js';

export type Checked = {readonly student: Student; readonly outcome: Outcome};

/** What differs between the full screen and plain text, while a class is checked. */
export type Monitor = {
	readonly getSandbox: SandboxFinder;
	onProgress(done: number, total: number): void;
	onWarning(message: string): void;
};

export async function findResults(checker: Checker, student: Student, answers?: Answers): Promise<Results> {
	const submission = await checkStudent(checker, student, {answers});
	if (submission instanceof Problem) throw new Failure(submission.message);
	const {game, hash, tools, checks, byHand} = submission;
	return {game: game?.name, hash, tools, checks, byHand};
}

/** Each result is stored as it arrives, so a kill loses little. Identical files are checked once. */
export async function checkClass(students: Student[], folder: GradingFolder, monitor: Monitor): Promise<Checked[]> {
	let checker: Promise<Checker> | undefined;
	const check = async (student: Student, fingerprint: string): Promise<Results> => {
		checker ??= import('../check/checker.js').then(({createChecker}) => createChecker(monitor.getSandbox));
		const results = await findResults(await checker, student);
		folder.saveResults(fingerprint, results);
		return results;
	};
	const findOutcome = async (student: Student, fingerprint: string): Promise<Outcome> => {
		const {game, hash, checks} = folder.readResults(fingerprint) ?? (await check(student, fingerprint));
		return {fingerprint, game, hash, checks: checks.map(({id, status}) => ({id, status}))};
	};
	const outcomes = new Map<string, Promise<Outcome>>();
	let done = 0;
	const checkOne = async (student: Student): Promise<Checked> => {
		const fingerprint = await fingerprintStudent(student);
		const finding = outcomes.get(fingerprint) ?? findOutcome(student, fingerprint);
		outcomes.set(fingerprint, finding);
		const outcome = await finding;
		monitor.onProgress(++done, students.length);
		return {student, outcome};
	};
	monitor.onProgress(0, students.length);
	return pMap(students, checkOne, {concurrency: CORES});
}

/** The game with the most solutions that build, and then the most solutions. Any program at all looks like Paintball. */
export function findGame(checked: readonly Checked[], games: readonly GameDefinition[]): GameDefinition | undefined {
	const weigh = ({game, checks}: Outcome, name: string): number =>
		game === name ? (isPass({...BUILD, ...checks[0]}) ? checked.length : 1) : 0;
	const countVotes = ({name}: GameDefinition): number =>
		checked.reduce((sum, {outcome}) => sum + weigh(outcome, name), 0);
	return games.filter(countVotes).sort((a, b) => countVotes(b) - countVotes(a))[0];
}
