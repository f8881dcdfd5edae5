import type {GameDefinition} from '../../engine/definition.js';
import type {Point} from '../../engine/grid.js';
import type {Problem} from '../../engine/problem.js';
import type {Warning} from './diagnostics.js';
import type {Answers, Program} from './program.js';
import type {Toolchain} from './toolchain.js';

/** A `note` is legal but odd, and passes. An `unknown` is what the checker cannot tell, and does not pass. */
export type Status = 'passed' | 'failed' | 'note' | 'unknown';

/** One exchange with the student's program. */
export type Step = {
	/** What was typed or called. The program's opening output has none. */
	readonly input?: string;
	readonly output: string;
	/** The game's view after this step, by the handout's rules, and the cell that the step is about. */
	readonly view?: unknown;
	readonly cell?: Point;
};

/** What one check found. */
export type Verdict = {
	readonly status: Status;
	readonly expected?: string;
	/** What happened instead or, for a note or an unknown, the reason. */
	readonly actual?: string;
	/** The hidden layout, in words. */
	readonly layout?: string;
	/** The compiler's warnings that may explain it. */
	readonly warnings?: readonly Warning[];
	/** The shortest game that shows it. */
	readonly steps?: readonly Step[];
};

export const PASSED: Verdict = {status: 'passed'};

/** A folder's C++ files: the text of each, by its name. */
export type Sources = ReadonlyMap<string, string>;

/** What an assignment's checks work with. The `build` check has passed. */
export type Context = {
	readonly solution: {
		readonly entries: readonly string[];
		readonly sources: Sources;
		readonly handedIn: Sources;
		readonly utf16Files: readonly string[];
	};
	readonly toolchain: Toolchain;
	/** The temporary folder in which the solution was built. */
	readonly folder: string;
	readonly warnings: readonly Warning[];
	/** Whether the build may owe anything to a stand-in header, a rewritten line or a later dialect. */
	readonly isRepaired: boolean;
	/** Whether the whole program built, with the compiler's errors if not. It is `unknown` if there is no `main`. */
	readonly programVerdict: Verdict;
	/** The student's whole program. Only where there is a driver can it be missing, and `programVerdict` says why. */
	readonly program?: Program;
	readonly driver?: Program;
	/** A person's answers to the program's own questions. */
	readonly answers?: Answers;
};

/** How to recognise, build and check students' solutions to one game's handout. */
export type Assignment = {
	readonly game: GameDefinition;
	/** The handout's rule for each check, by id, in the order to show them. */
	readonly rules: Readonly<Record<string, string>>;
	/** What only a person can check. */
	readonly byHand: readonly string[];
	/** The files of the whole program, or what is missing. Undefined if these files are no attempt at this assignment. */
	entryFiles(sources: Sources): string[] | Problem | undefined;
	/** Compiler flags. Each set is tried in turn until one builds. */
	readonly dialects: readonly (readonly string[])[];
	/**
	 * For a solution that is a set of classes: a main program that calls those whose headers it includes.
	 * It is linked into the whole program too, where its `main` is not called. Both are built with sanitizers.
	 */
	readonly driver?: string;
	/** Changes the temporary copy of a file before it is compiled. */
	adapt?(text: string, name: string, sources: Sources): string;
	/** The verdicts that need no build. `main` names the first of the files to compile. */
	checkSource?(sources: Sources, main: string): Promise<[id: string, verdict: Verdict][]>;
	/** Yields the id and the verdict of each check but `build`, as it finishes. */
	check(context: Context): AsyncGenerator<readonly [id: string, verdict: Verdict]>;
};
