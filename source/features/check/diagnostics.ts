// The compiler's errors and warnings, cut down to what a beginner can act on.
import {asPlainText} from '../../engine/text.js';

/** A warning about one line of the student's own code. g++ also names the function, which is `method`. */
export type Warning = {
	readonly file: string;
	readonly line: number;
	readonly method?: string;
	readonly message: string;
	readonly code: string;
};

export const WARNING_FLAGS = 'parentheses implicit-fallthrough return-type uninitialized empty-body unused-value'
	.split(' ')
	.map(name => `-W${name}`);

/** The warnings that nearly always mean a bug, as g++ and clang++ word them, each with advice. The rest are dropped. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
	[/assignment (used as truth value|as a condition)/, 'Did you mean == instead of =?'],
	[/fall.through/, 'Is a break missing?'],
	[/non-void/, 'Is a return missing?'],
	[/uninitialized/, 'It is read before it is set.'],
	[/empty body/, 'Is there a stray semicolon?'],
	[/has no effect|result unused/, 'This does nothing.'],
	[/X<=Y<=Z/, 'Join two comparisons with &&.'],
];

const SHOWN_ERROR_LINES = 20;

/** What a compiler prints when it runs out of time, memory or disk. That may be the machine's fault. */
export const EXHAUSTED = /stopped after|out of memory|memory exhausted|Killed|No space left|quota exceeded/;

/** Whether no other dialect of C++ could help, so that trying one would only cost time. */
export function isHopeless(errors: string): boolean {
	return (
		EXHAUSTED.test(errors) ||
		/^error: (expected '[;)}]'|missing terminating)|No such file/.test(/error: .*/.exec(errors)?.[0] ?? '')
	);
}

const HINTS: readonly (readonly [RegExp, string])[] = [
	[/No such file or directory/, ' If your program has several files, check the folder that holds them.'],
	[/blindshot-driver\.cpp:\d+:\d+: error/, " The classes must keep the starter project's members."],
];

/** Puts the student's own lines in a compiler's messages. It quotes the temporary copy, which may have lines added. */
function requote(errors: string, sources: ReadonlyMap<string, string>): string {
	let file = '';
	return errors.replace(/^(?:\.\/)*([^:\n]+):\d+:\d+: |^( *(\d+) \| ).*/gm, (text, name, margin, line) => {
		file = name ?? file;
		return margin && sources.has(file) ? margin + quoteLine(sources, file, Number(line)) : text;
	});
}

/** Why a build failed, with the compiler's output from its first error on. */
export function describeErrors(
	errors: string,
	sources: ReadonlyMap<string, string>,
): {
	status: 'failed' | 'unknown';
	actual: string;
	steps: {output: string}[];
} {
	const lines = asPlainText(requote(errors, sources)).replaceAll('./', '').trim().split('\n');
	const first = Math.max(0, lines.findIndex(line => /\berror: /.test(line) && !line.startsWith('collect2')) - 1);
	const shown = lines.slice(first, first + SHOWN_ERROR_LINES).map(line => line.slice(0, 300));
	const steps = [{output: shown.join('\n')}];
	if (EXHAUSTED.test(errors))
		return {status: 'unknown', actual: 'The compiler ran out of time, memory or disk.', steps};
	const hint = HINTS.find(([pattern]) => pattern.test(errors))?.[1] ?? '';
	const actual = `It does not compile. Fix the first error, and check again.${hint}`;
	return {status: 'failed', actual, steps};
}

/** One line of a student's file. */
export function quoteLine(sources: ReadonlyMap<string, string>, file: string, line: number): string {
	return sources.get(file)?.split(/\r\n?|\n/, line)[line - 1] ?? '';
}

/** The warnings about the student's own files, one for each line at most. */
export function parseWarnings(output: string, sources: ReadonlyMap<string, string>): Warning[] {
	const warnings = new Map<string, Warning>();
	let method: string | undefined;
	for (const text of output.split('\n')) {
		method = /\bIn [\w ]+ '[^(]*?(\w+)\(/.exec(text.slice(0, 500))?.[1] ?? method;
		const [, file = '', line, said = ''] = /^(?:\.\/)*(.+?):(\d+):\d+: warning: (.*?)( \[-W.*)?$/.exec(text) ?? [];
		const advice = ADVICE.find(([pattern]) => pattern.test(said))?.[1];
		if (!advice || !sources.has(file)) continue;
		const code = asPlainText(quoteLine(sources, file, Number(line)).trim().slice(0, 200));
		warnings.set(`${file}:${line}`, {
			file,
			line: Number(line),
			method,
			message: asPlainText(`${said}. ${advice}`),
			code,
		});
	}
	return [...warnings.values()];
}
