import type {GameDefinition} from '../../engine/definition.js';
import type {Point} from '../../engine/grid.js';
import type {Problem} from '../../engine/problem.js';
import type {Program} from './program.js';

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
	/** The shortest game that shows it. */
	readonly steps?: readonly Step[];
};

export const PASSED: Verdict = {status: 'passed'};

/** A folder's C++ files: the text of each, by its name. */
export type Sources = ReadonlyMap<string, string>;

/** How to recognise, build and check students' solutions to one game's handout. */
export type Assignment = {
	readonly game: GameDefinition;
	/** The handout's rule for each check, by id, in the order to show them. */
	readonly rules: Readonly<Record<string, string>>;
	/** What only a person can check. */
	readonly byHand: readonly string[];
	/** The files to compile, or what is missing. Undefined if these files are no attempt at this assignment. */
	entryFiles(sources: Sources): string[] | Problem | undefined;
	/** Compiler flags. Each set is tried in turn until one builds. */
	readonly dialects: readonly (readonly string[])[];
	/** For a solution that is a set of classes: a main program that calls them. It is built with sanitizers. */
	readonly driver?: string;
	/** Changes the temporary copy of a file before it is compiled. */
	adapt?(text: string, name: string): string;
	/** Yields the id and the verdict of each check but `build`, as it finishes. */
	check(program: Program): AsyncGenerator<readonly [id: string, verdict: Verdict]>;
};
