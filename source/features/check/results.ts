import type {GameDefinition} from '../../engine/definition.js';
import type {Problem} from '../../engine/problem.js';
import {printable} from '../../engine/text.js';
import type {Student} from '../../system/students.js';
import type {Verdict} from './assignment.js';
import type {Answers} from './program.js';

/** One rule of the handout. It has no status until it has been checked. */
export type Check = Partial<Verdict> & {readonly id: string; readonly rule: string};

/** One path, and what has been found so far. It has no game if no solution was found there. */
export type Submission = {
	readonly path: string;
	/** Whose it is, in Canvas's download. */
	readonly student?: Pick<Student, 'id' | 'name' | 'isLate'>;
	readonly game?: GameDefinition;
	readonly hash?: string;
	/** What it was built and run with. */
	readonly tools?: {readonly compiler: string; readonly sandbox: string; readonly sanitizers: string};
	readonly checks: readonly Check[];
	readonly byHand: readonly string[];
};

export type CheckOptions = {
	/** Called as each verdict arrives. */
	readonly onProgress?: (submission: Submission) => void;
	readonly signal?: AbortSignal;
	/** A person's answers to the program's own questions. */
	readonly answers?: Answers;
	/** The folder that supplies the files which the student did not hand in. */
	readonly starter?: string;
	/** The student whose files to read, in place of the path. */
	readonly student?: Student;
};

/** Checks the solution at a path. A `Problem` is the machine's fault. */
export type Checker = (path: string, options?: CheckOptions) => Promise<Submission | Problem>;

export function isPass({status}: Check): boolean {
	return status === 'passed' || status === 'note';
}

export function hasPassed({checks}: Submission): boolean {
	return checks.every(isPass);
}

export const BUILD = {id: 'build', rule: 'The program compiles.'};

/** A path where nothing could be built. */
export function unbuildable(path: string, {message}: Problem): Submission {
	return {path, checks: [{...BUILD, status: 'failed', actual: printable(message)}], byHand: []};
}
