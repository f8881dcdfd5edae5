import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {asPlainText} from '../../engine/text.js';
import {PASSED, type Verdict} from './assignment.js';
import harness from './harness.cpp';
import {fileNamed, type Solution} from './sources.js';
import {compile, type Toolchain} from './toolchain.js';

const [HARNESS, DRIVER, JOINED] = ['blindshot-harness.cpp', 'blindshot-driver.cpp', 'blindshot-joined.cpp'];

const FLAGS = '-Wreturn-type -g1 -gdwarf-4 -D_GLIBCXX_ASSERTIONS -Wl,--wrap=fork -pthread'.split(' ');

const SHOWN_ERROR_LINES = 20;

/** What a compiler prints when it runs out of time, memory or disk. That may be the machine's fault. */
const EXHAUSTED = /stopped after|out of memory|memory exhausted|Killed|No space left|quota exceeded/;

/** The verdict of the `build` check, and the compiler's messages. */
export type Built = {readonly verdict: Verdict; readonly messages: string};

const HINTS: readonly (readonly [RegExp, string])[] = [
	[/(windows|conio)\.h/i, ' Remove windows.h and conio.h, which exist only on Windows.'],
	[/No such file or directory/, ' If your program has several files, check the folder that holds them.'],
	[new RegExp(DRIVER), " The classes must keep the starter project's members."],
];

function compileFailure(errors: string): Verdict {
	const lines = asPlainText(errors).replaceAll('./', '').trim().split('\n');
	const first = Math.max(0, lines.findIndex(line => /\berror: /.test(line) && !line.startsWith('collect2')) - 1);
	const shown = lines.slice(first, first + SHOWN_ERROR_LINES).map(line => line.slice(0, 300));
	const steps = [{output: shown.join('\n')}];
	if (EXHAUSTED.test(errors))
		return {status: 'unknown', actual: 'The compiler ran out of time, memory or disk.', steps};
	const hint = HINTS.find(([pattern]) => pattern.test(errors))?.[1] ?? '';
	const actual = `It does not compile. Fix the first error, and check again.${hint}`;
	return {status: 'failed', actual, steps};
}

/** Copies the solution into the folder and compiles it there, with the harness. */
export async function build(
	solution: Solution,
	toolchain: Toolchain,
	folder: string,
	signal?: AbortSignal,
): Promise<Built> {
	const {assignment, entries, sources} = solution;
	const {adapt, dialects} = assignment;
	const driver = assignment.driver?.replace(/(?<=#include ").*(?=")/g, name => fileNamed(sources, name) ?? name);
	const extras = new Map([[HARNESS, harness], ...(driver ? [[DRIVER, driver] as const] : [])]);
	for (const [name, text] of sources) writeFileSync(join(folder, name), adapt?.(text, name) ?? text);
	for (const [name, text] of extras) writeFileSync(join(folder, name), text);
	const compileFiles = (names: readonly string[], flags: readonly string[] = []): ReturnType<typeof compile> => {
		// The `./` keeps a file's name from being read as a flag.
		const files = names.map(name => `./${name}`);
		return compile(
			toolchain,
			folder,
			[...FLAGS, ...toolchain.sanitizers.flags, ...flags, '-x', 'c++', ...files],
			signal,
		);
	};
	// Compiling the driver in one unit with a student's file saves reading the headers again. It muddles any error
	// message, so a failure is compiled again with the files apart.
	if (driver) {
		writeFileSync(join(folder, JOINED), `#include "${entries.at(-1)}"\n#include "${DRIVER}"\n`);
		const {isOk, output} = await compileFiles([...entries.slice(0, -1), JOINED, HARNESS], dialects[0]);
		if (isOk) return {verdict: PASSED, messages: output};
	}
	let errors: string | undefined;
	for (const flags of dialects) {
		const {isOk, output} = await compileFiles([...entries, ...extras.keys()], flags);
		if (isOk) return {verdict: PASSED, messages: output};
		errors ??= output;
		if (EXHAUSTED.test(output)) break;
	}
	return {verdict: compileFailure(errors?.replaceAll(`${folder}/`, '') ?? ''), messages: ''};
}
