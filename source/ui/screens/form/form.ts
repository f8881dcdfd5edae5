import type {Problem} from '../../../engine/problem.js';
import type {Field} from '../../field.js';
import type {Screen} from '../../screen.js';

/** One question of a form: a line of text, or one of `answers`. */
export type FormRow = {
	readonly name: string;
	readonly label: string;
	readonly hint: string;
	readonly initial: string;
	readonly placeholder?: string;
	readonly answers?: readonly string[];
};

/** A page of questions, all answered by one Enter. */
export type Form = {
	readonly title: string;
	/** What Enter does, for the line of keys. */
	readonly action: string;
	readonly rows: readonly FormRow[];
	/** Returns new answers, by row name, for other rows that depend on the changed one. */
	adjust?(changed: string, answerTo: (name: string) => string): Readonly<Record<string, string>>;
	submit(answerTo: (name: string) => string): Screen | Problem;
	back(): Screen;
};

/** The answers so far, the focused row, and why the last submission was rejected. */
export type FormState = {readonly fields: readonly Field[]; readonly focus: number; readonly refusal?: string};
